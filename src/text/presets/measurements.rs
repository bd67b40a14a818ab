//! Presets with numeric features.

use super::{Preset, Rows};
use crate::phrase;

pub const CLOUDS: Preset = Preset {
    key: "clouds",
    title: phrase!("Three clouds", "Три облака"),
    note: phrase!(
        "Generated points with two features, so the map shows everything. Click the map to add your own.",
        "Сгенерированные точки с двумя признаками: на карте видно всё. Щёлкните по карте, чтобы добавить свою."
    ),
    features: phrase!("width|height", "ширина|высота"),
    classes: phrase!("A|B|C", "А|Б|В"),
    rows: Rows::Clouds(&[(0, [2.5, 3.0], 2.2), (1, [7.5, 3.5], 2.2), (2, [5.0, 7.5], 2.2)]),
    unknown: Some((phrase!("midpoint", "середина"), &[5.0, 4.5])),
};

pub const OVERLAP: Preset = Preset {
    key: "overlap",
    title: phrase!("Overlapping clouds", "Пересекающиеся облака"),
    note: phrase!(
        "Generated points of two classes that run into each other: some errors must remain.",
        "Сгенерированные точки двух классов заходят друг на друга: без ошибок не обойтись."
    ),
    rows: Rows::Clouds(&[(0, [4.0, 4.0], 3.5), (0, [3.5, 5.5], 3.5), (1, [6.0, 6.0], 3.5), (1, [6.5, 4.5], 3.5)]),
    classes: phrase!("A|B", "А|Б"),
    ..CLOUDS
};

pub const IRIS: Preset = Preset {
    key: "iris",
    title: phrase!("Iris", "Ирисы Фишера"),
    note: phrase!(
        "150 flowers of three species, in centimetres. Data: E. Anderson and R. A. Fisher (1936), as shipped with scikit-learn.",
        "150 цветков трёх видов, в сантиметрах. Данные: Э. Андерсон и Р. Фишер (1936), из пакета scikit-learn."
    ),
    features: phrase!(
        "sepal length|sepal width|petal length|petal width",
        "длина чашелистика|ширина чашелистика|длина лепестка|ширина лепестка"
    ),
    classes: phrase!("setosa|versicolor|virginica", "щетинистый|разноцветный|виргинский"),
    rows: Rows::Asset("iris.csv"),
    unknown: Some((phrase!("new flower", "новый цветок"), &[6.0, 3.1, 4.3, 1.3])),
};

pub const WINE: Preset = Preset {
    key: "wine",
    title: phrase!("Wine", "Вина"),
    note: phrase!(
        "178 wines from three cultivars, 13 measurements each. Data: M. Forina et al., UCI repository, as shipped with scikit-learn.",
        "178 вин из трёх сортов винограда, по 13 измерений. Данные: М. Форина и др., репозиторий UCI, из пакета scikit-learn."
    ),
    features: phrase!(
        "alcohol|malic acid|ash|ash alkalinity|magnesium|total phenols|flavanoids|other phenols|proanthocyanins|colour intensity|hue|OD280/OD315|proline",
        "спирт|яблочная кислота|зола|щёлочность золы|магний|все фенолы|флавоноиды|прочие фенолы|проантоцианидины|насыщенность цвета|оттенок|OD280/OD315|пролин"
    ),
    classes: phrase!("cultivar 1|cultivar 2|cultivar 3", "сорт 1|сорт 2|сорт 3"),
    rows: Rows::Asset("wine.csv"),
    unknown: Some((
        phrase!("new wine", "новое вино"),
        &[13.2, 3.1, 2.4, 21.0, 98.0, 1.7, 0.9, 0.45, 1.1, 6.5, 0.7, 1.7, 620.0],
    )),
};

pub const STORKS: Preset = Preset {
    key: "storks",
    title: phrase!("Storks and herons", "Аисты и цапли"),
    note: phrase!(
        "Generated points: white and black storks lie on both sides of the grey herons, so the class must be split.",
        "Сгенерированные точки: белые и чёрные аисты лежат по обе стороны от серых цапель, класс придётся разбить."
    ),
    features: phrase!("darkness|leg length", "темнота окраски|длина ног"),
    classes: phrase!("stork|heron", "аист|цапля"),
    rows: Rows::Clouds(&[(0, [1.5, 5.0], 1.5), (1, [5.0, 5.0], 1.5), (0, [8.5, 5.0], 1.5)]),
    unknown: Some((phrase!("dark bird", "тёмная птица"), &[8.0, 5.5])),
};

pub const RING: Preset = Preset {
    key: "ring",
    title: phrase!("Island", "Остров"),
    note: phrase!(
        "Generated points: one class surrounds the other, so only a curved boundary can part them.",
        "Сгенерированные точки: один класс окружает другой, и разделит их только кривая."
    ),
    classes: phrase!("land|sea", "суша|море"),
    rows: Rows::Clouds(&[
        (0, [5.0, 5.0], 1.4),
        (1, [1.5, 5.0], 1.4),
        (1, [8.5, 5.0], 1.4),
        (1, [5.0, 1.5], 1.4),
        (1, [5.0, 8.5], 1.4),
    ]),
    ..CLOUDS
};

pub const HIDDEN_PAIR: Preset = Preset {
    key: "pair",
    title: phrase!("Hidden pair", "Скрытая пара"),
    note: phrase!(
        "Generated numbers. B and E are useless alone and decide the class together; A and D only hint at it.",
        "Сгенерированные числа. B и E поодиночке бесполезны, а вместе определяют класс; A и D лишь намекают на него."
    ),
    features: phrase!("A|B|C|D|E|F", "A|B|C|D|E|F"),
    classes: phrase!("same|different", "одинаковые|разные"),
    rows: Rows::HiddenPair,
    unknown: None,
};

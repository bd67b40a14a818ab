//! Presets of yes, no and categories. Those that credit no source are model-written and model-labelled.

use super::{Preset, Rows};
use crate::phrase;

pub const BIRDS: Preset = Preset {
    key: "birds",
    title: phrase!("Birds and planes", "Птицы и самолёты"),
    note: phrase!(
        "The lecture’s example: three classes, six features, and a rocket to examine.",
        "Пример из практикума: три класса, шесть признаков и ракета для экспертизы."
    ),
    features: phrase!("wings|tail|beak|engine|feathers|landing gear", "крылья|хвост|клюв|двигатель|оперение|шасси"),
    classes: phrase!("bird|plane|glider", "птица|самолёт|планер"),
    rows: Rows::Ticks(phrase!("", ""), &[(0, "111010"), (1, "110101"), (2, "110000")]),
    unknown: Some((phrase!("rocket", "ракета"), &[0., 1., 0., 1., 0., 0.])),
};

pub const ANIMALS: Preset = Preset {
    key: "animals",
    title: phrase!("Animals", "Животные"),
    note: phrase!(
        "Nine classes, with a bat, a platypus and a penguin to confuse them. Model-labelled sample data.",
        "Девять классов; летучая мышь, утконос и пингвин сбивают с толку. Учебные данные, размеченные моделью."
    ),
    features: phrase!(
        "backbone|fur|feathers|scales|gills|flies|lays eggs|legs|over 4 legs|shell",
        "позвоночник|шерсть|перья|чешуя|жабры|летает|яйца или икра|ноги|больше 4 ног|панцирь"
    ),
    classes: phrase!(
        "mammal|bird|fish|reptile|amphibian|insect|arachnid|crustacean|mollusc",
        "зверь|птица|рыба|рептилия|амфибия|насекомое|паукообразное|ракообразное|моллюск"
    ),
    rows: Rows::Ticks(
        phrase!(
            "dog|sparrow|perch|lizard|frog|dragonfly|spider|crayfish|snail|bat|platypus|penguin|tortoise",
            "собака|воробей|окунь|ящерица|лягушка|стрекоза|паук|рак|улитка|летучая мышь|утконос|пингвин|черепаха"
        ),
        &[
            (0, "1100000100"),
            (1, "1010011100"),
            (2, "1001101000"),
            (3, "1001001100"),
            (4, "1000001100"),
            (5, "0000011110"),
            (6, "0000001110"),
            (7, "0000101111"),
            (8, "0000001001"),
            (0, "1100010100"),
            (0, "1100001100"),
            (1, "1010001100"),
            (3, "1001001101"),
        ],
    ),
    unknown: Some((phrase!("grass snake", "уж"), &[1., 0., 0., 1., 0., 0., 1., 0., 0., 0.])),
};

pub const INSTRUMENTS: Preset = Preset {
    key: "instruments",
    title: phrase!("Musical instruments", "Музыкальные инструменты"),
    note: phrase!(
        "Eight families; the saxophone and the harpsichord look like their neighbours. Model-labelled sample data.",
        "Восемь семейств; саксофон и клавесин похожи на соседей. Учебные данные, размеченные моделью."
    ),
    features: phrase!(
        "strings|bow|keyboard|air|metal body|reed|struck|plucked",
        "струны|смычок|клавиатура|воздух|корпус из металла|язычок|удар|щипок"
    ),
    classes: phrase!(
        "bowed|plucked|keyboard|woodwind|brass|accordion|drum|bell",
        "смычковые|щипковые|клавишные|деревянные|медные|гармони|барабаны|колокола"
    ),
    rows: Rows::Ticks(
        phrase!(
            "violin|guitar|piano|clarinet|trumpet|accordion|snare drum|church bell|saxophone|harpsichord|nyckelharpa",
            "скрипка|гитара|рояль|кларнет|труба|аккордеон|малый барабан|колокол|саксофон|клавесин|никельхарпа"
        ),
        &[
            (0, "11000000"),
            (1, "10000001"),
            (2, "10100010"),
            (3, "00010100"),
            (4, "00011000"),
            (5, "00110100"),
            (6, "00000010"),
            (7, "00001010"),
            (3, "00011100"),
            (2, "10100001"),
            (0, "11100000"),
        ],
    ),
    unknown: Some((phrase!("celesta", "челеста"), &[0., 0., 1., 0., 0., 0., 1., 0.])),
};

pub const VEHICLES: Preset = Preset {
    key: "vehicles",
    title: phrase!("Vehicles", "Транспорт"),
    note: phrase!(
        "Eight classes, with a train that has no wheels and a car that floats. Model-labelled sample data.",
        "Восемь классов, среди примеров — поезд без колёс и плавающий автомобиль. Учебные данные, размеченные моделью."
    ),
    features: phrase!(
        "wheels|engine|flies|floats|rails|wings|muscle power|many seats",
        "колёса|двигатель|летает|плавает|рельсы|крылья|сила мышц|много мест"
    ),
    classes: phrase!(
        "bicycle|car|bus|train|boat|ship|aeroplane|helicopter",
        "велосипед|автомобиль|автобус|поезд|лодка|судно|самолёт|вертолёт"
    ),
    rows: Rows::Ticks(
        phrase!(
            "road bike|hatchback|city bus|express|rowing boat|ferry|airliner|light helicopter|amphibious car|maglev|seaplane",
            "шоссейный велосипед|хэтчбек|городской автобус|экспресс|шлюпка|паром|авиалайнер|лёгкий вертолёт|автомобиль-амфибия|маглев|гидросамолёт"
        ),
        &[
            (0, "10000010"),
            (1, "11000000"),
            (2, "11000001"),
            (3, "11001001"),
            (4, "00010010"),
            (5, "01010001"),
            (6, "11100101"),
            (7, "01100000"),
            (1, "11010000"),
            (3, "01001001"),
            (6, "01110100"),
        ],
    ),
    unknown: Some((phrase!("hydrofoil", "судно на подводных крыльях"), &[0., 1., 0., 1., 0., 1., 0., 1.])),
};

pub const XOR: Preset = Preset {
    key: "xor",
    title: phrase!("Exclusive OR", "Исключающее ИЛИ"),
    note: phrase!(
        "Four points that no straight line can separate: training has to stop unlearned.",
        "Четыре точки, которые не разделить прямой: обучение не может завершиться успехом."
    ),
    features: phrase!("A|B", "A|B"),
    classes: phrase!("same|different", "одинаковые|разные"),
    rows: Rows::Ticks(phrase!("0 0|0 1|1 0|1 1", "0 0|0 1|1 0|1 1"), &[(0, "00"), (1, "01"), (1, "10"), (0, "11")]),
    unknown: None,
};

pub const PRICE: Preset = Preset {
    key: "price",
    title: phrase!("Price", "Цена"),
    note: phrase!(
        "The textbook’s example of a tree: price by demand and costs. The table is reconstructed from that tree.",
        "Пример дерева из учебника: цена по спросу и издержкам. Таблица восстановлена по этому дереву."
    ),
    features: phrase!("demand|costs", "спрос|издержки"),
    classes: phrase!("high price|low price", "цена высокая|цена низкая"),
    rows: Rows::Categories(
        phrase!("high|low;large|small", "высокий|низкий;большие|маленькие"),
        &[(0, "00"), (0, "01"), (0, "10"), (1, "11")],
    ),
    unknown: Some((phrase!("new product", "новый товар"), &[1., 1.])),
};

pub const WEATHER: Preset = Preset {
    key: "weather",
    title: phrase!("Weather", "Погода"),
    note: phrase!(
        "Fourteen days, good for a game or not: the classic table for ID3. Data: J. R. Quinlan (1986).",
        "Четырнадцать дней, подходящих или не подходящих для игры: классическая таблица для ID3. Данные: Дж. Р. Куинлан (1986)."
    ),
    features: phrase!("outlook|temperature|humidity|wind", "небо|температура|влажность|ветер"),
    classes: phrase!("play|stay in", "играть|не играть"),
    rows: Rows::Categories(
        phrase!(
            "sunny|overcast|rainy;hot|mild|cool;high|normal;weak|strong",
            "ясно|пасмурно|дождь;жарко|тепло|прохладно;высокая|нормальная;слабый|сильный"
        ),
        &[
            (1, "0000"),
            (1, "0001"),
            (0, "1000"),
            (0, "2100"),
            (0, "2210"),
            (1, "2211"),
            (0, "1211"),
            (1, "0100"),
            (0, "0210"),
            (0, "2110"),
            (0, "0111"),
            (0, "1101"),
            (0, "1010"),
            (1, "2101"),
        ],
    ),
    unknown: Some((phrase!("tomorrow", "завтра"), &[0., 2., 0., 1.])),
};

pub const ENTITIES: Preset = Preset {
    key: "entities",
    title: phrase!("Car, dog, man", "Автомобиль, собака, человек"),
    note: phrase!(
        "The example for the decision vector, by I. Pikalov, V. Tarasyuk and E. Travkin (2018). Some features’ names are reconstructed.",
        "Пример для вектора решений из статьи И. Пикалова, В. Тарасюка и Е. Травкина (2018). Часть названий признаков восстановлена."
    ),
    features: phrase!("hands|wheels|paws|head|tail|engine", "руки|колёса|лапы|голова|хвост|мотор"),
    classes: phrase!("car|dog|man", "автомобиль|собака|человек"),
    rows: Rows::Ticks(phrase!("", ""), &[(0, "010001"), (1, "001110"), (2, "100100")]),
    unknown: Some((phrase!("dog, head unseen", "собака, головы не видно"), &[0., 0., 1., 0., 1., 0.])),
};

pub const AGES: Preset = Preset {
    key: "ages",
    title: phrase!("Age and fares", "Возраст и льготы"),
    note: phrase!(
        "The textbook’s scale of eight ages. The fares are model-labelled sample data.",
        "Шкала восьми возрастов из учебника. Льготы — учебные данные, размеченные моделью."
    ),
    features: phrase!("age|journey", "возраст|поездка"),
    classes: phrase!("reduced fare|full fare", "льготный билет|полный билет"),
    rows: Rows::Scales(
        phrase!(
            "infant|child|youth|young|mature|elderly|old|very old;short|medium|long",
            "дитя|ребёнок|юный|молодой|зрелый|пожилой|старый|очень старый;короткая|средняя|дальняя"
        ),
        "00011000",
    ),
    unknown: None,
};

pub const FURNITURE: Preset = Preset {
    key: "furniture",
    title: phrase!("Furniture", "Мебель"),
    note: phrase!(
        "The textbook’s scale of furniture, from bed to wardrobe. The rooms are model-labelled sample data.",
        "Шкала мебели из учебника: от кровати до шкафа. Комнаты — учебные данные, размеченные моделью."
    ),
    features: phrase!("furniture|size", "мебель|размер"),
    classes: phrase!("bedroom|living room|study|kitchen", "спальня|гостиная|кабинет|кухня"),
    rows: Rows::Scales(
        phrase!(
            "bed|sofa|armchair|chair|coffee table|desk|dining table|kitchen table|sideboard|wardrobe;small|medium|large",
            "кровать|диван|кресло|стул|журнальный столик|письменный стол|обеденный стол|кухонный стол|буфет|шкаф;малый|средний|большой"
        ),
        "0112123330",
    ),
    unknown: None,
};

//! The Geometry tab.

crate::phrases! {
    GEOMETRY: "Geometry", "Геометрия";
    WORLD_AND_MIND: "World and mind", "Мир и сознание";
    WORLD_INTRO: "How far apart the classes are in the data, and how far apart the matrix thinks them. A distance is the sum of absolute differences.",
        "Насколько классы далеки друг от друга в данных и насколько — по мнению матрицы. Расстояние — сумма модулей разностей.";
    THE_WORLD: "The world: the classes’ mean examples", "Мир: средние примеры классов";
    THE_MIND: "The mind: the matrix’s columns", "Сознание: столбцы матрицы";
    DISTANCE_MAP: "A map of the distances in the table below. {0}.", "Карта расстояний из таблицы ниже. {0}.";
    NEEDS_DIMENSIONS: "Needs {0} {0|dimension|dimensions}.", "Нужно измерений: {0}.";
    MAP_IS_FLATTENED: "The map shows the main two.", "На карте — два главных.";
    NOT_EUCLIDEAN: "No ordinary space keeps these distances exactly.", "Ни в одном обычном пространстве эти расстояния нельзя передать точно.";
    NOT_SIMILAR: "The lecture calls its two triangles similar. They are not: 4-2-2 is a straight line and 8-6-6 is not. Only the order of the distances agrees.",
        "В практикуме два треугольника названы подобными. Это не так: треугольник 4-2-2 вырождается в отрезок, а 8-6-6 — нет. Совпадает лишь порядок расстояний.";
    PLACE_OBJECT: "Place the new object by its circles", "Найти новый объект по окружностям";
    CHANGE_OBJECT: "Change the object", "Изменить объект";
    OBJECT_DISTANCES: "Distances from “{0}”: {1}.", "Расстояния от объекта «{0}»: {1}.";
    CIRCLES_MEET: "The circles meet in one point.", "Окружности пересекаются в одной точке.";
    CIRCLES_MISS: "The circles have no common point. The best fit is ({0}; {1}), with a residual of {2}.",
        "Общей точки у окружностей нет. Лучше всего подходит ({0}; {1}), невязка {2}.";

    REGRESSION: "Regression", "Регрессия";
    REGRESSION_INTRO: "Give each class a number, and one equation fitted by least squares stands in for all the demons.",
        "Присвойте каждому классу число, и одно уравнение, подобранное по методу наименьших квадратов, заменит всех демонов.";
    EQUATION: "Equation", "Уравнение";
    CODE: "Code", "Код";
    CODE_OF: "Code of {0}", "Код класса {0}";
    SUGGESTED_CODES: "Suggested codes", "Рекомендуемые коды";
    DEGREE: "Degree", "Степень";
    KEEP_CONSTANT: "Keep a constant feature", "Оставить постоянный признак";
    INEXACT: "The fit is not exact: it misses the codes by {0} on average (RMS).", "Точного решения нет: среднеквадратичное отклонение от кодов равно {0}.";
    DEGREE_RAISED: "The equation is of degree {0}. A better order of codes may allow a lower one.",
        "Степень уравнения — {0}. При более удачном порядке кодов она может быть ниже.";
    UNDERDETERMINED: "Underdetermined: there are {0} coefficients, and the examples fix only {1}. Endlessly many equations fit equally well and disagree on new objects; this one has the smallest coefficients.",
        "Система недоопределена: коэффициентов {0}, а примеры задают лишь {1}. Одинаково хорошо подходит бесконечно много уравнений, и на новых объектах они расходятся; показано уравнение с наименьшими коэффициентами.";
    TERMS_CUT: "There are too many terms, so only the first 150 are used.", "Членов слишком много, взяты только первые 150.";
    FITTED_ON: "The table is large, so a sample of {0} rows is used.", "Таблица велика, поэтому взята выборка (строк: {0}).";
    SURFACE: "In three dimensions", "В трёх измерениях";
    SURFACE_DESCRIPTION: "The equation as a surface over the map’s plane. Its values are in the Check table.",
        "Уравнение как поверхность над плоскостью карты. Его значения есть в таблице «Проверка».";
    TURN: "Turn", "Поворот";
    CHECK: "Check", "Проверка";
    EQUATION_GIVES: "Y", "Y";
    NEAREST_CODE: "Nearest code", "Ближайший код";
    INEQUALITIES: "A region as inequalities", "Область класса в неравенствах";
    BEATS: "Beats", "Громче, чем";
    INEQUALITIES_HINT: "The class wins where all of them hold. Constant features are put in and twins are joined; simply dropping them, as the lecture does, leaves the glider on a tie.",
        "Класс побеждает там, где выполнены все неравенства. Постоянные признаки подставлены, дубли объединены; если их просто отбросить, как в практикуме, планер окажется в точке ничьей.";

    MANY_DIMENSIONS: "Many dimensions", "Многомерность";
    SPACE_INTRO: "Each axis gets a direction on the page. A hyperplane then looks like a solid, until it is seen edge-on.",
        "Каждой оси задано направление на листе. Гиперплоскость при этом выглядит телом, пока не посмотришь на неё с торца.";
    SPACE_DESCRIPTION: "A projection of the axes {0}, with {1} points.", "Проекция осей {0}; точек: {1}.";
    VIEW: "View", "Вид";
    SHOW: "Show", "Показать";
    CUBE: "a cube", "куб";
    SPHERE: "a 4D sphere and its section", "4D-сферу и её сечение";
    TYPED_PLANE: "a plane by its equation", "плоскость по уравнению";
    DIMENSIONS: "Dimensions", "Измерений";
    SPHERE_HINT: "x² + y² + z² + w² = 1 (the lecture prints 0 for the squared radius). The red points are its section by x + y + z + w = 0.",
        "x² + y² + z² + w² = 1 (в практикуме вместо квадрата радиуса напечатан 0). Красные точки — сечение плоскостью x + y + z + w = 0.";
    EQUATION_HINT: "Use x, y, z, w, k, d, u, v or x1…x8. The lecture’s order of turns does not make this plane a line; x→w 225°, y→z −45°, y→w 45° does, seen along x and y.",
        "Переменные: x, y, z, w, k, d, u, v или x1…x8. Повороты в порядке из практикума прямой не дают; в осях x и y её дают x→w 225°, y→z −45°, y→w 45°.";
    BAD_TERM: "“{0}” is not a term such as 2x or −0.5x3.", "«{0}» — не слагаемое вида 2x или −0,5x3.";
    NO_VARIABLE: "The equation has no variable left.", "В уравнении не осталось переменных.";
    BOUNDARY_OF: "Boundary of", "Граница класса";
    AGAINST: "with", "с классом";
    PATH_TO: "Path, axis by axis, to", "Путь по осям к примеру";
    SOME_AXES: "The {0} most influential of {1} inputs are shown; the others are held at their means.",
        "Показаны входы с наибольшим влиянием: {0} из {1}; для остальных взяты средние значения.";
    CURVED_BOUNDARIES: "With products the boundaries are curved, so no hyperplane is drawn.", "При наличии произведений границы криволинейны, поэтому гиперплоскости не рисуются.";
    EDGE_ON: "See it edge-on", "Посмотреть с торца";
    TOUR: "Tour", "Облёт";
    STOP_TOUR: "Stop", "Стоп";
    FIRST_VIEW: "First view", "Исходный вид";
    TURN_FROM: "Turn from the axis", "Поворот от оси";
    TURN_TOWARDS: "towards", "к оси";
    DRAG_HINT: "Drag an axis by its ring, or drag anywhere else to turn.", "Тяните ось за кольцо или вращайте всё, потянув за пустое место.";

    OTHER_LANGUAGES: "Other languages", "Другие языки";
    LANGUAGES_INTRO: "The same knowledge, written in three more ways, each checked against the examples.",
        "Те же знания, записанные ещё тремя способами; каждая запись проверена на примерах.";
    DRAW_FOR: "Draw for", "Схемы для класса";
    LOGIC: "Logic", "Логика";
    FORMULA: "Formula", "Формула";
    AND: "AND", "И";
    OR: "OR", "ИЛИ";
    NOT: "NOT", "НЕ";
    NO_FORMULA: "no short formula", "короткой формулы нет";
    NET_DESCRIPTION: "{0}: a diagram of layers with {1} nodes.", "{0}: схема слоёв; число узлов по слоям: {1}.";
    THRESHOLD_NET: "Threshold neurons", "Пороговые нейроны";
    THRESHOLD_HINT: "Each middle neuron fires if the class outshouts one rival; its weights are the difference of their columns. The last fires if all of them do. Dashed links are negative.",
        "Каждый нейрон среднего слоя срабатывает, если класс громче одного из соперников; его веса — разность их столбцов. Выходной нейрон срабатывает, когда сработали они все. Штриховыми линиями показаны связи с отрицательным весом.";
    RELU_NET: "ReLU network", "Сеть на ReLU";
    RELU_HINT: "A ReLU passes only positive sums, so one carries the regression’s positive values and the other its negative ones.",
        "ReLU пропускает только положительную сумму, поэтому один нейрон передаёт положительные значения регрессии, другой — отрицательные.";
    CHECKED_ON: "Checked: {0} of {1} examples are right.", "Проверено: верно {0} из {1}.";
}

//! The Train tab, its settings and its log.

crate::phrases! {
    TRAIN_INTRO: "Press Step: the system is shown an example, its class is rewarded and the others are punished.",
        "Нажмите «Шаг»: системе покажут пример, его класс поощрят, а остальные накажут.";
    TABLE_CHANGED: "The table has changed, and the matrix carries on from where it was. Train to catch up.",
        "Таблица изменилась, а матрица осталась прежней. Дообучите систему.";
    ALL_RECOGNISED: "Every example is recognised rightly.", "Все примеры опознаны верно.";
    NOTHING_TO_CORRECT: "There is nothing to correct: every example is recognised.", "Исправлять нечего: все примеры опознаны.";
    EXAMINE_NEW: "Examine a new object", "Проверить на новом объекте";
    IN_THE_PAST: "You are looking at an earlier moment. New commands apply to the latest one.",
        "На экране прошлый момент. Новые команды применяются к последнему.";
    TO_LATEST: "Go to the latest", "К последнему";
    EDIT_TABLE: "Edit the table", "Изменить таблицу";

    TRANSPORT: "Step controls", "Управление шагами";
    RESET: "Reset", "Сброс";
    BACK: "Back", "Назад";
    STEP: "Step", "Шаг";
    PLAY: "Play", "Пуск";
    PAUSE: "Pause", "Пауза";
    SPEED: "Speed", "Скорость";
    PER_SECOND: "{0}/s", "{0}/с";
    TRAIN_TO_END: "Train to the end", "Обучить до конца";
    HISTORY: "History", "История";
    CORRECTION_OF: "correction {0} of {1}", "коррекция {0} из {1}";
    NORMALISE: "Normalise", "Нормализовать";
    NORMALISE_HINT: "Normalise: clip every weight to −1..1", "Нормализовать: ограничить все веса отрезком −1..1";

    SETTINGS: "Settings", "Настройки";
    STEP_H: "Step h", "Шаг h";
    CORRECT: "Correct", "Корректировать";
    ON_MISTAKES: "on mistakes", "при ошибках";
    ALWAYS: "always", "всегда";
    PUNISH: "Punish", "Наказывать";
    ALL_OTHERS: "all other classes", "все остальные классы";
    RIVALS_ONLY: "only the rivals", "только соперников";
    RIVALS_HINT: "A rival is a class that scored at least as high as the right one.", "Соперник — класс, набравший не меньше, чем верный.";
    START: "Starting weights", "Начальные веса";
    ZEROS: "zeros", "нулевые";
    RANDOM_WEIGHTS: "random", "случайные";
    CLIP: "Clip after every correction", "Нормализовать после каждой коррекции";
    SEED: "Random seed", "Номер случайной серии";
    SCALE: "Scale numbers to 0..1", "Приводить числа к 0..1";
    CONSTANT: "Constant input", "Постоянный вход";
    SHUFFLE: "Shuffle on each pass", "Перемешивать на каждом проходе";
    PASS_LIMIT: "Limit of passes", "Предел проходов";
    AUTO_ON: "automatic (on)", "автоматически (вкл.)";
    AUTO_OFF: "automatic (off)", "автоматически (выкл.)";
    SETTINGS_HINT: "Changes go into the log, and training carries on. Once it has begun, new starting weights take effect after Reset.",
        "Изменения попадают в журнал, обучение продолжается. Если оно уже идёт, новые начальные веса применятся после сброса.";
    RESTORE_DEFAULTS: "Restore the defaults", "Вернуть настройки по умолчанию";

    EXAMPLES: "Examples", "Примеры";
    RIGHT_OF: "{0} of {1} right", "верно {0} из {1}";
    RIGHT: "right", "верно";
    WRONG: "wrong", "ошибка";
    FORGOTTEN: "just forgotten", "только что забыт";
    VERDICT: "Verdict", "Ответ";
    NOT_RECOGNISED: "not recognised", "не опознан";
    TEACH: "Teach", "Учить";
    TEACH_THIS: "Teach this example: {0}", "Учить на этом примере: {0}";
    SHOW_DEMONS_OF: "{0}: show the demons", "{0}: показать демонов";

    MATRIX: "Matrix", "Матрица";
    WEIGHTS: "Weights", "Веса";
    EQUATIONS: "Equations", "Уравнения";
    WHERE: "where", "где";
    OLD_CHANGE_NEW: "taught “{0}”: old + change = new", "пример «{0}»: было + поправка = стало";
    OLD_CLIPPED_NEW: "normalised: old + change = new", "нормализация: было + поправка = стало";
    DEMONS: "Demons", "Демоны";
    RANKING: "The demons, loudest first", "Демоны, от самого громкого";
    RECOGNISED_AS: "“{0}” → {1}, lead {2}", "«{0}» → {1}, отрыв {2}";
    TIE_BETWEEN: "“{0}” is not recognised: a tie of {1}", "«{0}»: не опознан, ничья ({1})";
    MORE_TERMS: "{0} more {0|term|terms}", "ещё {0} {0|слагаемое|слагаемых|слагаемых}";

    REGIONS: "Decision regions", "Области классов";
    MAP_DESCRIPTION: "Decision regions over {0} and {1}. The regions are: {2}. Each example’s verdict is in the table of examples.",
        "Области классов в осях «{0}» и «{1}». Области: {2}. Ответ для каждого примера есть в таблице примеров.";
    CLICK_ADDS: "A click adds a point of", "Щелчок добавит точку класса";
    SAMPLED: "{0} of {1} rows are shown.", "Показано строк: {0} из {1}.";
    MISPLACED: "Outlined in red, because a flat picture puts them in the wrong region: {0}.", "Красным обведены точки, которые на плоском рисунке попали в чужую область: {0}.";
    HATCHED: "Hatching is no answer.", "Штриховка — ответа нет.";
    ABSENT: "Not in this picture: {0}.", "На рисунке нет областей: {0}.";
    PLANE: "Plane", "Плоскость";
    PLANE_IS: "Plane: {0}", "Плоскость: {0}";
    TWO_FEATURES: "two features", "два признака";
    THREE_EXAMPLES: "through three examples", "через три примера";
    PRINCIPAL_PLANE: "the data’s principal plane", "главные оси данных";
    PRINCIPAL_HINT: "The two directions in which the examples differ most.", "Два направления, в которых примеры различаются сильнее всего.";
    PRINCIPAL_AXIS: "principal axis {0}", "главная ось {0}";
    TOWARDS: "towards {0}", "в сторону: {0}";
    HELD_AT_MEANS: "Plane: other features at their means", "Плоскость: прочие признаки — средние";
    HELD_LIKE: "Plane: other features as in “{0}”", "Плоскость: прочие признаки как у «{0}»";
    HELD_AS_SET: "Plane: other features as you set them", "Плоскость: прочие признаки заданы вручную";
    ACROSS: "Across", "По горизонтали";
    UP: "Up", "По вертикали";
    HOLD_OTHERS: "Hold the others at", "Прочие признаки";
    THEIR_MEANS: "their means", "средние значения";
    BEST_PLANE: "Choose the best plane", "Выбрать лучшую плоскость";
    ZERO_LINES: "Show the lines Yᵢ = 0 (not the boundaries)", "Показать линии Yᵢ = 0 (это не границы)";

    LEARNING_CURVE: "Learning curve", "Кривая обучения";
    CORRECTIONS: "corrections", "коррекции";
    PASSES: "passes", "проходы";
    ERRORS: "errors", "ошибки";
    AT_CORRECTION: "correction {0}: {1} {1|error|errors}", "коррекция {0}: {1} {1|ошибка|ошибки|ошибок}";
    AT_PASS: "pass {0}: {1} {1|error|errors}", "проход {0}: {1} {1|ошибка|ошибки|ошибок}";
    CURVE_DESCRIPTION: "The learning curve ({0}). The training log has every value.", "Кривая обучения ({0}). Все значения есть в журнале обучения.";
    MARK_BEST: "best kept", "взята лучшая";
    MARK_EDITED: "edit", "правка";
    MARK_NORMALISED: "normalised", "нормализация";
    MARK_SET: "settings", "настройки";

    TRAINING_LOG: "Training log", "Журнал обучения";
    LOG_START_ZERO: "The matrix starts at zero.", "Вначале матрица нулевая.";
    LOG_START_RANDOM: "The matrix starts at random weights (seed {0}).", "Вначале веса случайные (серия {0}).";
    LOG_CORRECTION: "{0}.", "{0}.";
    LOG_BY_HAND: "{0}. By hand:", "{0}. Вручную:";
    LOG_WAS_TIE: "“{0}” was not recognised; rewarded {2}.", "Пример «{0}» не опознан; поощрён класс «{2}».";
    LOG_WAS_MISTAKEN: "“{0}” was taken for {1}; rewarded {2}.", "Пример «{0}» принят за «{1}»; поощрён класс «{2}».";
    LOG_WAS_RIGHT: "“{0}” was already right; rewarded {2}.", "Пример «{0}» и так опознан верно; поощрён класс «{2}».";
    FORGOT: "Forgot: {0}.", "Забыто: {0}.";
    LOG_PASS: "Pass {0}: {1} {1|correction|corrections}.", "Проход {0}: {1} {1|коррекция|коррекции|коррекций}.";
    LOG_ERRORS: "{0} {0|error|errors}.", "Ошибок: {0}.";
    LOG_NO_ERRORS: "No errors.", "Ошибок нет.";
    LOG_SET: "Changed {0}.", "Изменено — {0}.";
    LOG_NORMALISED: "Normalised: the weights are clipped to −1..1.", "Нормализация: веса ограничены отрезком −1..1.";
    LOG_RESET: "Reset: training starts afresh.", "Сброс: обучение начинается заново.";
    LOG_EDITED: "The table was edited.", "Таблица изменена.";
    LOG_EDITED_HOW: "The table was edited: {0}.", "Таблица изменена: {0}.";
    EDIT_ADDED: "added {0}", "добавлено: {0}";
    EDIT_REMOVED: "removed {0}", "удалено: {0}";
    EDIT_ADDED_FEATURE: "added the feature {0}", "новый признак: {0}";
    EDIT_REMOVED_FEATURE: "removed the feature {0}", "удалён признак: {0}";
    EDIT_CELLS: "changed {0} {0|cell|cells}", "изменено ячеек: {0}";
    LEARNED: "Learned in {0} {0|pass|passes} and {1} {1|correction|corrections}.",
        "Система обучилась за {0} {0|проход|прохода|проходов} и {1} {1|коррекцию|коррекции|коррекций}.";
    ENDED_IN_CYCLE: "Stopped after {0} {0|pass|passes}: the corrections go round in a cycle, so more would not help.",
        "Остановка после прохода {0}: коррекции идут по кругу, продолжать бесполезно.";
    ENDED_AT_LIMIT: "Stopped at the limit of {0} {0|pass|passes}.", "Остановка на пределе: {0} {0|проход|прохода|проходов}.";
    KEPT_BEST: "Kept the best matrix, from pass {1}, with {0} {0|error|errors}.",
        "Оставлена лучшая матрица (проход {1}): {0} {0|ошибка|ошибки|ошибок}.";
    KEPT_EARLIER: "No pass did better, so the earlier matrix is kept, with {0} {0|error|errors}.",
        "Лучше не стало, оставлена прежняя матрица: {0} {0|ошибка|ошибки|ошибок}.";
    PLACEHOLDERS_LEFT: "These are still empty, and would only get in the way of training: {0}.", "Это осталось пустым и будет только мешать обучению: {0}.";
    REMOVE_PLACEHOLDERS: "Remove them", "Убрать";
}

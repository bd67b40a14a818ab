//! Why something was refused.

crate::phrases! {
    PAST_LIMIT: "This is past the limit of {0} {1}.", "Превышен предел: {0} {1}.";
    LIMIT_ROWS: "rows", "строк";
    LIMIT_FEATURES: "features", "признаков";
    LIMIT_INPUTS: "inputs after coding (a category takes one for each value)", "входов после кодирования (категория занимает по входу на значение)";
    LIMIT_CLASSES: "classes", "класса";
    LIMIT_CELLS: "cells", "ячеек";
    LIMIT_CODED_VALUES: "non-zero inputs in the coded table", "ненулевых входов в закодированной таблице";
    LIMIT_BYTES: "MB for a file, or for its content once unpacked", "МБ для файла или его распакованного содержимого";
    LIMIT_NAME: "characters in a name", "знаков в названии";
    LIMIT_PASSES: "passes", "проходов";
    LIMIT_JOURNAL: "commands in an experiment", "команд в эксперименте";
    STEP_OUT_OF_RANGE: "The step h must be a number from {0} to {1}.", "Шаг h должен быть числом от {0} до {1}.";
    NO_PASSES: "The limit of passes must be a whole number, 1 or more.", "Предел проходов — целое число, не меньше 1.";
    BAD_VALUE: "“{0}” takes {1}.", "Для признака «{0}» ожидается {1}.";
    TAKES_YES_NO: "yes, no or a degree from 0 to 1", "«да», «нет» или степень от 0 до 1";
    TAKES_NUMBER: "a number", "число";
    TAKES_VALUE: "one of its listed values", "значение из его списка";
    NEEDS_NUMBER: "Type a number.", "Введите число.";
    NEEDS_WHOLE: "Type a whole number, 0 or more.", "Введите целое число, не меньше 0.";
    WRONG_VALUE_COUNT: "Give one value for each feature: {0} in all.", "Нужно по одному значению на признак, всего {0}.";
    NAME_TAKEN: "The name “{0}” is already taken.", "Название «{0}» уже занято.";
    EMPTY_NAME: "The name cannot be empty.", "Название не может быть пустым.";
    NO_SUCH_ROW: "The table has no such row.", "В таблице нет такой строки.";
    ROW_HAS_NO_CLASS: "This row has no class, so it cannot be taught.", "У этой строки нет класса, обучать на ней нельзя.";
    TOO_FEW_CLASSES: "Training needs examples of at least two classes.", "Для обучения нужны примеры хотя бы двух классов.";
    NO_FEATURES: "Training needs at least one feature in use.", "Для обучения нужен хотя бы один используемый признак.";
    DAMAGED: "The experiment is damaged and cannot be opened.", "Эксперимент повреждён, открыть его не удаётся.";
    NEWER_VERSION: "This experiment was made by a newer version of the laboratory. Reload the page to update it.",
        "Эксперимент создан в более новой версии лаборатории. Обновите страницу.";
    LINK_CUT_OFF: "The link is cut off. Ask for it again, whole or as a file.", "Ссылка обрезана. Попросите прислать её целиком или файлом.";
    BUSY: "Another job is still running. Wait for it, or cancel it.", "Выполняется другая операция. Дождитесь её или прервите.";
    CANCELLED: "Cancelled. Nothing has changed.", "Прервано. Ничего не изменилось.";
    OFFLINE: "A part of the laboratory could not be loaded. Check the connection, or reload the page.",
        "Не удалось загрузить часть лаборатории. Проверьте соединение или обновите страницу.";
    JOB_FAILED: "The job failed: the data is damaged or needs too much memory. Nothing has changed.",
        "Операция не выполнена: данные повреждены или им нужно слишком много памяти. Ничего не изменилось.";
    BACKUP_TOO_BIG: "The backup would be over 25 MB and could not be opened again. Download the large experiments one by one.",
        "Резервная копия вышла бы больше 25 МБ, и её нельзя было бы открыть. Скачайте большие эксперименты по одному.";
    NEEDS_NUMBER_IN: "Type a number from {0} to {1}.", "Введите число от {0} до {1}.";
    NEEDS_WHOLE_IN: "Type a whole number from {0} to {1}.", "Введите целое число от {0} до {1}.";
    KINDS_DIFFER: "The feature “{0}” is of different kinds in the two tables.", "Признак «{0}» в двух таблицах разного типа.";
    HAS_PRODUCTS: "Matrices with products and squares cannot be merged.", "Матрицы с произведениями и квадратами объединить нельзя.";
    BAD_OPTIONS: "An option is of the wrong kind, or out of its range.", "Один из параметров имеет неверный тип или выходит за допустимые пределы.";
    BAD_ARGUMENT: "Wrong “{0}”: expected {1}.", "Неверное значение «{0}»: ожидается {1}.";
}

//! The Data tab and the dialog of a feature.

crate::phrases! {
    TABLE: "Table", "Таблица";
    CLASS: "Class", "Класс";
    EXAMPLE: "Example", "Пример";
    FEATURE: "Feature", "Признак";
    INPUT: "Input", "Вход";
    OBJECT: "object", "объект";
    CLASS_N: "Class {0}", "Класс {0}";
    FEATURE_N: "Feature {0}", "Признак {0}";
    EXAMPLE_N: "Example {0}", "Пример {0}";
    VALUE_N: "Value {0}", "Значение {0}";
    NO_CLASS: "no class", "без класса";
    DATA_INTRO: "A row is an example of a class, and a column is a feature. Type the names, tick what each example has, or paste cells from a spreadsheet.",
        "Строка — пример класса, столбец — признак. Впишите названия и отметьте, что есть у каждого примера, или вставьте ячейки из электронной таблицы.";
    ADD_CLASS: "Add a class", "Добавить класс";
    ADD_EXAMPLE: "Add an example to the selected class", "Добавить пример в выбранный класс";
    ADD_FEATURE: "Add a feature", "Добавить признак";
    NEW_OR_PRESET: "New table or preset", "Новая или готовая таблица";
    GO_TRAIN: "Go to training", "К обучению";
    EDITOR_KEYS: "Arrows move, Space ticks; “?” is unknown, and 2–9 give a degree.",
        "Стрелки — переход, пробел — отметка, «?» — неизвестно, цифры 2–9 — степень.";
    CELL_LABEL: "Row {0}, {1}", "Строка {0}, {1}";
    DEGREE_OF: "{0}: degree from 0 to 1", "{0}: степень от 0 до 1";
    DELETE_ROW: "Delete row {0}", "Удалить строку {0}";
    NAME_OF_CLASS: "Name of class {0}", "Название класса {0}";
    NAME_OF_FEATURE: "Name of feature {0}", "Название признака {0}";
    RENAME_CLASSES: "Rename a class in all its examples", "Переименовать класс во всех примерах";
    TABLE_SIZE: "{0} {0|row|rows}, {1} {1|feature|features}, {2} {2|class|classes}",
        "{0} {0|строка|строки|строк}, {1} {1|признак|признака|признаков}, {2} {2|класс|класса|классов}";
    COLUMNS_OF: "{0}–{1} of {2}", "{0}–{1} из {2}";
    EARLIER_COLUMNS: "Earlier columns", "Предыдущие столбцы";
    LATER_COLUMNS: "Later columns", "Следующие столбцы";
    SHOW_CODED: "Show the coded inputs", "Показать входы после кодирования";
    CONSTANT_INPUT: "constant input", "постоянный вход";
    SCALED: "({0} {1} {2}) / {3}", "({0} {1} {2}) / {3}";

    KIND: "Kind", "Тип";
    KIND_YES_NO: "yes/no", "да/нет";
    KIND_NUMBER: "number", "число";
    KIND_CATEGORY: "category", "категория";
    KIND_ORDERED: "ordered", "шкала";
    UNUSED: "not used", "не используется";
    FEATURE_OPTIONS: "{0}: {1}. Change the kind, or delete", "{0}: {1}. Изменить тип или удалить";
    HINT_YES_NO: "No is 0 and yes is 1. A degree lies between them, and unknown is 0.5.",
        "«Нет» — это 0, «да» — 1. Степень лежит между ними, «неизвестно» — 0,5.";
    HINT_NUMBER: "You type the original units; the matrix gets them scaled to 0..1.",
        "Вводите значения в исходных единицах: они будут приведены к отрезку 0..1.";
    HINT_CATEGORY: "Values in no order. Each gets an input of its own; two values need only one. Type a new value in a cell to add it.",
        "Значения без порядка. У каждого свой вход; двум значениям хватает одного. Новое значение впишите прямо в ячейку.";
    HINT_ORDERED: "Values from least to most, in a thermometer code: the later the value, the more inputs are on.",
        "Значения от меньшего к большему, кодируются по принципу термометра: чем дальше значение, тем больше входов включено.";
    CANNOT_RETYPE: "Some values would be lost. {0}", "Часть значений пропала бы. {0}";
    USE_FEATURE: "Use in training", "Использовать в обучении";
    CODED_AS: "Inputs: {0}", "Входы: {0}";
    MOVE_UP: "Move “{0}” up", "Поднять «{0}»";
    MOVE_DOWN: "Move “{0}” down", "Опустить «{0}»";
    DELETE_FEATURE: "Delete the feature", "Удалить признак";
}

//! Import, export and the workbook.

crate::phrases! {
    OPEN_FILE: "Open a file", "Открыть файл";
    FILE_KINDS: "CSV, TSV, Excel, ODS, ARFF, Orange or an experiment file. You can also drop a file or paste a table anywhere.",
        "CSV, TSV, Excel, ODS, ARFF, Orange или файл эксперимента. Файл можно перетащить на страницу, а таблицу — вставить из буфера.";
    PASTED_TABLE: "Pasted table", "Вставленная таблица";
    IMPORT_TITLE: "How the file was read", "Как прочитан файл";
    OPEN_TABLE: "Open the table", "Открыть таблицу";
    OPENS_AS_NEW: "It opens as a new experiment.", "Она откроется как новый эксперимент.";
    SHEET: "Sheet", "Лист";
    HEADER_ROW: "Header row", "Строка заголовков";
    CLASS_COLUMN: "Class column", "Столбец класса";
    ENCODING: "Encoding", "Кодировка";
    DECIMAL_MARK: "Decimal mark", "Десятичный разделитель";
    POINT: "point", "точка";
    COMMA: "comma", "запятая";
    TRANSPOSE: "Transpose: classes are columns", "Транспонировать: классы в столбцах";
    COLUMN: "Column", "Столбец";
    COLUMNS: "Columns", "Столбцы";
    COLUMN_N: "Column {0}", "Столбец {0}";
    USE: "Use", "Назначение";
    ROLE_FEATURE: "feature", "признак";
    ROLE_CLASS: "class", "класс";
    ROLE_NAME: "example’s name", "название примера";
    FIRST_VALUES: "First values", "Первые значения";
    FOUND: "Found", "Найдено";
    DISTINCT_VALUES: "{0} {0|value|values}", "{0} {0|значение|значения|значений}";
    MISSING_CELLS: "{0} missing", "{0} {0|пропуск|пропуска|пропусков}";

    NOTE_SKIPPED: "These lines are not data, and are skipped: {0}.", "Эти строки — не данные, они пропущены: {0}.";
    NOTE_NAMES: "Taken as the examples’ names, not as features: {0}.", "Стали названиями примеров, а не признаками: {0}.";
    NOTE_UNUSED: "Kept, but not used: {0}.", "Сохранены, но не используются: {0}.";
    NOTE_NO_CLASS: "No column is the class. Choose one above, or transpose if the classes are columns; or open it as it is.",
        "Столбца класса нет. Выберите его выше или транспонируйте таблицу, если классы в столбцах; можно открыть и так.";
    NOTE_OBJECTS: "Rows with no class are kept as objects to examine: {0}.", "Строки без класса оставлены как объекты для экспертизы: {0}.";
    NOTE_BLANK_IS_NO: "The table has only ticks and empty cells, so an empty cell is read as “no”.",
        "В таблице только отметки и пустые ячейки, поэтому пустая ячейка прочитана как «нет».";
    NOTE_RESPELLED: "In “{0}”, spellings such as “{1}” and “{2}” are one value.", "В столбце «{0}» написания вроде «{1}» и «{2}» считаются одним значением.";
    NOTE_UNREAD: "In “{0}”, cells that do not suit the kind become unknown: {1}, the first on line {2}.",
        "В столбце «{0}» ячейки, не подходящие к типу, стали неизвестными: {1}, первая — в строке {2}.";
    NOTE_WEIGHTS: "The rows’ weights are not used: every example counts the same.", "Веса строк не используются: все примеры равноправны.";

    FILE_UNREADABLE: "The browser could not read this file.", "Браузер не смог прочитать этот файл.";
    FILE_EMPTY: "The file has no rows of data.", "В файле нет строк с данными.";
    FILE_NOT_TEXT: "This file is not a table: it holds binary data, or UTF-16 text without a byte order mark. Save it as CSV or XLSX.",
        "Этот файл — не таблица: в нём двоичные данные или текст UTF-16 без метки порядка байтов. Сохраните его как CSV или XLSX.";
    FILE_NOT_EXPERIMENT: "This JSON file is not an experiment. Save a table as CSV or XLSX.", "Этот файл JSON — не эксперимент. Таблицу сохраните как CSV или XLSX.";
    FILE_BAD_WORKBOOK: "This is not a readable workbook: it is damaged, protected by a password, or of another kind.",
        "Книгу не удаётся прочитать: она повреждена, защищена паролем или это файл другого типа.";
    FILE_UNCLOSED_QUOTE: "Line {0}: a quotation mark is opened and not closed.", "Строка {0}: кавычка открыта и не закрыта.";
    FILE_RAGGED: "Line {0} has {1} {1|value|values} instead of {2}. Look there for a missing or extra separator.",
        "В строке {0} — {1} {1|значение|значения|значений} вместо {2}. Поищите в ней лишний или пропущенный разделитель.";
    FILE_BAD_VALUE: "Line {0}, column “{1}”: found “{2}”, but it takes {3}. Mend the cell, or choose the column’s kind yourself.",
        "Строка {0}, столбец «{1}»: указано «{2}», а ожидается {3}. Исправьте ячейку или выберите тип столбца сами.";
    FILE_AMBIGUOUS: "Line {0}, column “{1}”: the comma in “{2}” may be a decimal mark or may set thousands apart. Choose the decimal mark.",
        "Строка {0}, столбец «{1}»: запятая в «{2}» может отделять и дробную часть, и тысячи. Выберите десятичный разделитель.";
    FILE_BAD_ARFF: "Line {0} is not ARFF that can be read: check its quotes, braces and attribute type.",
        "Строку {0} не удаётся прочитать как ARFF: проверьте кавычки, скобки и тип атрибута.";
    FILE_NO_SUCH_COLUMN: "The file has no column “{0}”.", "В файле нет столбца «{0}».";
    FILE_NO_FEATURES: "No column can serve as a feature. Check the header row and the columns’ use.",
        "Ни один столбец не годится в признаки. Проверьте строку заголовков и назначение столбцов.";

    EXPORT: "Export", "Экспорт";
    FILE_EXPERIMENT: "Experiment (JSON)", "Эксперимент (JSON)";
    FILE_EXPERIMENT_HINT: "Everything, to open here again or to hand in.", "Всё целиком: чтобы открыть здесь снова или сдать.";
    FILE_WORKBOOK: "Transparent workbook (XLSX)", "Книга с формулами (XLSX)";
    FILE_WORKBOOK_HINT: "Each correction, demon and verdict is a formula. Change a cell, and it all recomputes.",
        "Каждая коррекция, демон и ответ — формула. Измените ячейку, и всё пересчитается.";
    FILE_TABLE: "Table (CSV)", "Таблица (CSV)";
    FILE_TABLE_HINT: "The examples, in a form that opens here unchanged.", "Примеры в виде, который откроется здесь без изменений.";
    FILE_MATRIX: "Matrix (CSV)", "Матрица (CSV)";
    FILE_MATRIX_HINT: "The weights at the moment on screen.", "Веса в тот момент, что сейчас на экране.";
    FILE_LOG: "Training log (CSV)", "Журнал обучения (CSV)";
    FILE_LOG_HINT: "With the points of the learning curve.", "Вместе с точками кривой обучения.";
    CHART_FILES_HINT: "Each chart has PNG and SVG buttons in its corner.", "Кнопки PNG и SVG есть в углу каждого графика.";

    WORKBOOK_FAILED: "The workbook could not be made: {0}", "Не удалось создать книгу: {0}";
    SHEET_TABLE: "Table", "Таблица";
    SHEET_INPUTS: "Inputs", "Входы";
    SHEET_TRAINING: "Training", "Обучение";
    SHEET_MATRIX: "Matrix", "Матрица";
    SHEET_EXAMINATION: "Examination", "Экспертиза";
    SHEET_NOTES: "Notes", "Пояснения";
    CLASS_NUMBER: "Class number", "Номер класса";
    PASS_N: "Pass {0}", "Проход {0}";
    BOOK_BY_HAND: "By hand", "Вручную";
    BOOK_LEAST: "Least, or value", "Минимум или значение";
    BOOK_SPAN: "Range", "Размах";
    BOOK_ERROR: "Error?", "Ошибка?";
    BOOK_CORRECTS: "Correct?", "Коррекция?";
    BOOK_CHANGES: "Reward or punishment", "Поощрение или наказание";
    BOOK_WEIGHTS_OF: "Weights: {0}", "Веса: {0}";
    BOOK_CHANGE_A_CELL: "Change a value on the Table sheet: the inputs, the training, the matrix and the verdicts follow.",
        "Измените значение на листе «Таблица»: входы, обучение, матрица и ответы пересчитаются.";
    BOOK_READING: "Each row of the Training sheet is a presentation: inputs, demons, verdict, the correction if any, and the weights after it.",
        "Каждая строка листа «Обучение» — предъявление: входы, демоны, ответ, коррекция, если она нужна, и веса после неё.";
    BOOK_CORRECTIONS_ONLY: "The training was long, so only the presentations that corrected are shown.",
        "Обучение было долгим, поэтому показаны только предъявления с коррекцией.";
    BOOK_ABRIDGED: "The earlier training was too long, or on another version of the table. The starting weights are what it left.",
        "Более раннее обучение было слишком долгим или шло на другой версии таблицы. Начальные веса — его результат.";
    BOOK_SOME_ROWS: "The table is large, so only some of its rows are coded and examined by formulas.",
        "Таблица велика, поэтому формулами закодирована и проверена только часть строк.";
}

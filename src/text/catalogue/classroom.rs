//! The assignment, setting a task, the LMS and the teacher's desk.

crate::phrases! {
    ASSIGNMENT: "Assignment", "Задание";
    CHECKLIST: "Checklist", "План работы";
    ASSIGNMENT_INTRO: "Build an expert system that tells classes apart. The steps tick themselves as you work, and stay in view on the other tabs.", "Постройте экспертную систему, которая различает классы. Шаги отмечаются сами по ходу работы и остаются на виду на других вкладках.";
    USE_OWN_TABLE: "This is a sample table. The assignment needs one of your own.", "Сейчас открыта готовая таблица. Для задания нужна своя.";
    INSTRUCTIONS: "The teacher’s instructions", "Указания преподавателя";
    DO_DESCRIBE: "Describe the classes", "Описать классы";
    DO_BY_HAND: "Correct by hand", "Сделать коррекции вручную";
    DO_EXAMINE: "Examine every class", "Проверить все классы";
    DO_RETRAIN: "Retrain to no errors", "Дообучить до нуля ошибок";
    DO_PREDICT: "Predict an unknown object", "Опознать новый объект";
    DO_LOOK: "See the equations and geometry", "Посмотреть уравнения и геометрию";
    DO_CONCLUDE: "Write conclusions", "Написать выводы";
    DO_STUDY: "Study the step", "Исследовать шаг";
    HOW_DESCRIBE: "Name the classes and features, and tick what each class has. Classes: {0} of {1}; features: {2} of {3}.",
        "Назовите классы и признаки и отметьте, что есть у каждого класса. Классов: {0} из {1}, признаков: {2} из {3}.";
    HOW_BY_HAND: "Press Teach beside an example, and watch the matrix change: {0} of {1}.", "Нажмите «Учить» рядом с примером и посмотрите, как меняется матрица: {0} из {1}.";
    HOW_EXAMINE: "On the Examine tab, press “Examine them all”. Classes examined: {0} of {1}.", "На вкладке «Экспертиза» нажмите «Проверить все». Проверено классов: {0} из {1}.";
    HOW_RETRAIN: "Go on training until every example is recognised.", "Продолжайте обучение, пока не будут опознаны все примеры.";
    HOW_PREDICT: "Examine an object that differs from every row of the table.", "Опознайте объект, который отличается от всех строк таблицы.";
    HOW_LOOK: "Open the trained matrix’s Equations, then the Geometry tab: {0} of {1}.", "Откройте «Уравнения» обученной матрицы, затем вкладку «Геометрия»: {0} из {1}.";
    HOW_CONCLUDE: "Write your conclusions in your own words. Words: {0} of {1}.", "Напишите выводы своими словами. Слов: {0} из {1}.";
    HOW_STUDY: "See how learning depends on the step h.", "Посмотрите, как обучение зависит от шага h.";
    OPTIONAL: "{0} (optional)", "{0} (по желанию)";
    DONE: "done", "выполнено";
    NOT_DONE: "not done", "не выполнено";
    GO: "Go", "Перейти";
    TAKE_ME_THERE: "Take me there", "Перейти к шагу";
    STEPS_DONE: "{0} of {1} done, score {2}", "выполнено {0} из {1}, баллов: {2}";
    ALL_STEPS_DONE: "Every step is done.", "Все шаги выполнены.";
    HIDE_CHECKLIST: "Hide the checklist", "Скрыть шаги задания";
    CONCLUSIONS: "Conclusions", "Выводы";
    CONCLUSIONS_HINT: "How well did it learn? Which errors did it make, and why? Was its prediction sensible?",
        "Хорошо ли система обучилась? Какие ошибки она делала и почему? Разумен ли её прогноз?";
    MAKE_REPORT: "Go to the report", "К отчёту";
    VARIANT_PROMPT: "To get your own variant, type your full name and press Enter:", "Чтобы получить свой вариант, введите фамилию и имя и нажмите Enter:";
    VARIANT_N: "Variant {0}", "Вариант {0}";
    TAB_HIDDEN: "The teacher has hidden that tab.", "Преподаватель скрыл эту вкладку.";
    CURES_LOCKED: "Some cures need settings that the teacher has locked.", "Часть способов требует настроек, которые закрепил преподаватель.";
    SETTING_LOCKED: "The teacher has locked this setting.", "Эту настройку закрепил преподаватель.";
    TASK_CONTINUED: "The work begun on this task in this browser is open again.", "Открыта работа по этому заданию, начатая в этом браузере.";
    START_AFRESH: "Not mine: start afresh", "Не моя, начать заново";
    NEW_TAB: "Open in a new tab", "Открыть в новой вкладке";

    DO_IT_YOURSELF: "Do it yourself", "Расчёт вручную";
    EXERCISE_INTRO: "Do the system’s arithmetic yourself. Each cell is checked, and a slip is explained.",
        "Выполните расчёт вместо системы. Каждая ячейка будет проверена, а ошибка — объяснена.";
    NEXT_MATRIX: "The next matrix", "Следующая матрица";
    FILL_MATRIX: "These are the present weights. Change them as teaching “{0}” (class {1}) with h = {2} would.",
        "Это текущие веса. Измените их так, как это сделает обучение на примере «{0}» (класс «{1}») при h = {2}.";
    FILL_DEMONS: "Work out each demon for “{0}”, and type it in the last row.", "Вычислите сумму каждого демона для примера «{0}» и впишите её в последнюю строку.";
    CHECK_CELLS: "Check my numbers", "Проверить";
    ALL_CELLS_RIGHT: "Every cell is right.", "Все ячейки заполнены верно.";
    CELLS_WRONG: "Cells to mend: {0}.", "Нужно исправить ячеек: {0}.";
    MAKE_CORRECTION: "Make this correction", "Внести эту коррекцию";
    TOO_BIG_BY_HAND: "This matrix has more than {0} weights, too many to work by hand.", "В этой матрице больше {0} весов — вручную это слишком долго.";
    SLIP_ARITHMETIC: "the arithmetic has slipped; work it out again.", "ошибка в счёте, пересчитайте.";
    SLIP_REWARD: "this is the example’s own class, so h·x is added.", "это класс самого примера, h·x нужно прибавить.";
    SLIP_PUNISH: "this class is punished, so h·x is subtracted.", "этот класс наказывают, h·x нужно вычесть.";
    SLIP_ABSENT: "x is 0 here, so the weight stays as it was.", "здесь x = 0, вес остаётся прежним.";
    SLIP_UNTOUCHED: "this weight stays: its class is no rival, or clipping holds it.", "этот вес не меняется: класс не соперник или вес упёрся в границу.";
    SLIP_STEP: "x has to be multiplied by the step h first.", "x сначала нужно умножить на шаг h.";
    SLIP_OLD: "that is only the change; add it to the old weight.", "это лишь поправка, прибавьте её к прежнему весу.";
    SLIP_WHOLE_COLUMN: "that is the whole column’s sum; multiply each weight by its x.", "это сумма всего столбца, а каждый вес нужно умножить на свой x.";
    SLIP_SIGN: "the sign is wrong.", "перепутан знак.";
    SLIP_OTHER_COLUMN: "that is another class’s sum; check the column.", "это сумма другого класса, проверьте столбец.";
    SLIP_TERM_LOST: "one term seems to be missing.", "похоже, потеряно одно слагаемое.";

    SET_A_TASK: "Set a task", "Выдать задание";
    TASK_INTRO: "For teachers: say what students must do, then hand it out as a link, a frame, a SCORM package or a file.",
        "Для преподавателя: укажите, что нужно сделать, и выдайте задание ссылкой, фреймом, пакетом SCORM или файлом.";
    THE_TASK: "The task", "Условие";
    TASK_TITLE: "Title", "Заголовок";
    STARTING_TABLE: "Students start with", "Начальная таблица";
    THE_OPEN_TABLE: "the open table", "открытая сейчас";
    AN_EMPTY_TABLE: "an empty table", "пустая";
    LEAST_CLASSES: "Classes, at least", "Классов, не меньше";
    LEAST_FEATURES: "Features, at least", "Признаков, не меньше";
    LEAST_BY_HAND: "Corrections by hand", "Коррекций вручную";
    LANGUAGE: "Language", "Язык";
    BROWSERS_LANGUAGE: "the student’s own", "как у студента";
    WHAT_STUDENTS_GET: "Steps and limits", "Шаги и ограничения";
    REQUIRED_STEPS: "Required steps", "Обязательные шаги";
    VISIBLE_TABS: "Visible tabs", "Видимые вкладки";
    LOCK_STEP: "Lock the step h", "Закрепить шаг h";
    LOCK_SETTINGS: "Lock the other settings", "Закрепить остальные настройки";
    GIVE_VARIANTS: "Give each student a variant", "Выдать каждому свой вариант";
    LOCK_HINT: "Students get the settings now on the Train tab. A variant has its own seed and order of rows, and lacks up to a quarter of the classes.",
        "Студенты получат настройки, которые сейчас стоят на вкладке «Обучение». У варианта своя случайная серия и свой порядок строк; из него исключается до четверти классов.";
    HAND_OUT: "Hand it out", "Как выдать";
    EMBED_CODE: "Code to embed", "Код для встраивания";
    SCORM_PACKAGE: "SCORM 1.2 package", "Пакет SCORM 1.2";
    SCORM_HINT: "For Moodle and the like: it resumes the work and reports the score. A browser’s score can be forged; the desk replays the work itself.",
        "Для Moodle и подобных систем: возобновляет работу и передаёт баллы. Баллы из браузера можно подделать, а «Проверка работ» воспроизводит саму работу.";
    SINGLE_FILE: "One HTML file", "Один файл HTML";
    SINGLE_FILE_HINT: "The whole laboratory with the task, to run from a USB stick.", "Вся лаборатория вместе с заданием: запускается с флешки.";
    PREVIEW: "Preview", "Предпросмотр";
    SHOW_PREVIEW: "Show the frame as a student will see it", "Показать фрейм глазами студента";

    LMS: "Your course", "Ваш курс";
    NO_LMS: "The course’s system was not found, so no score will be recorded. Hand in the report instead.",
        "Система дистанционного обучения не найдена, баллы записаны не будут. Сдайте отчёт.";
    LMS_IN_PROGRESS: "The course has your score so far: {0}.", "В курс переданы текущие баллы: {0}.";
    LMS_COMPLETED: "Finished, with a score of {0}.", "Работа завершена, баллов: {0}.";
    LMS_FINISH: "Finish with this score", "Завершить с этими баллами";
    LMS_HINT: "Doing every step finishes it too. Your score never goes down.", "Когда выполнены все шаги, работа завершается автоматически. Баллы никогда не снижаются.";
    LMS_TOO_BIG: "The work has outgrown the 4,096 characters that the course keeps. Your score is still sent, and this browser has it all; on another computer you would get an earlier state, so take the file from Export.",
        "Работа превысила 4096 знаков — больше курс не хранит. Баллы по-прежнему передаются, а в этом браузере сохранено всё; на другом компьютере откроется более раннее состояние, поэтому скачайте файл через «Экспорт».";
    LMS_REFUSED: "The course did not accept the latest changes. Download your work from Export.", "Курс не принял последние изменения. Скачайте работу через «Экспорт».";

    DESK: "Teacher’s desk", "Проверка работ";
    DESK_INTRO: "Each hand-in is replayed from its first command, so the figures here are the work’s own, whatever its text says.",
        "Каждая работа воспроизводится с первой команды, поэтому числа здесь настоящие, что бы ни было написано в отчёте.";
    DESK_EMPTY: "Drop reports (DOCX) or hand-in files (JSON) here, as many as you like. They stay out of your own experiments.", "Перетащите сюда отчёты (DOCX) или файлы для сдачи (JSON), сколько угодно. В ваши эксперименты они не попадут.";
    ADD_HAND_INS: "Add files", "Добавить файлы";
    PASTE_LINKS: "Paste links, one to a line, each after the student’s name", "Вставить ссылки: по одной в строке, после имени студента";
    CHECK_LINKS: "Check the links", "Проверить ссылки";
    CHECKING: "Replaying the hand-ins…", "Воспроизводим работы…";
    DESK_CSV: "Export CSV", "Выгрузить в CSV";
    CLEAR_DESK: "Clear the desk", "Убрать все работы";
    HAND_INS: "Hand-ins", "Работы";
    STUDENT: "Student", "Студент";
    STEPS: "Steps", "Шаги";
    SIZE: "Classes × features", "Классы × признаки";
    DESK_ERRORS: "Errors", "Ошибки";
    GRADE: "Score", "Баллы";
    HANDED_IN: "File", "Файл";
    N_OF: "{0} of {1}", "{0} из {1}";
    LINK_N: "link {0}", "ссылка {0}";
    SORT_BY: "Sort by: {0}", "Сортировать: {0}";
    SAME_TABLE_AS: "Same table, apart from names and order, as: {0}.", "Такая же таблица (с точностью до названий и порядка) в работах: {0}.";
    OTHER_TASK: "Its task differs from most of the others’.", "Условие не такое, как у большинства.";
    NO_VARIANT: "Took no variant.", "Вариант не получен.";
    FROM_SAMPLE: "Began from a sample table.", "За основу взята готовая таблица.";
    BROKE_LOCK: "Locked settings were changed.", "Изменены закреплённые настройки.";
    STEPS_LEFT: "Not done: {0}.", "Не выполнено: {0}.";
    NOT_A_HAND_IN: "This is not a report or a single experiment.", "Это не отчёт и не отдельный эксперимент.";
    TOO_SLOW: "It takes too long to replay. Open it by itself.", "Воспроизводится слишком долго. Откройте его отдельно.";
    GUEST: "Not kept", "Не сохраняется";
    GUEST_HINT: "You are looking at a hand-in. Nothing here is saved.", "Вы смотрите сданную работу. Здесь ничего не сохраняется.";
    BACK_TO_DESK: "Back to the desk", "К списку работ";
    SAME_CONCLUSIONS_AS: "Same conclusions, word for word, as: {0}.", "Дословно те же выводы в работах: {0}.";
    FOREIGN_VARIANT: "Its variant was drawn for another name.", "Вариант получен на другое имя.";
    BACK_TO_OWN: "Back to “{0}”", "Вернуться к «{0}»";
    TOPIC: "Topic", "Тема";
}

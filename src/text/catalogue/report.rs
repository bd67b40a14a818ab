//! The report and its page.

crate::phrases! {
    REPORT: "Report", "Отчёт";
    REPORT_INTRO: "The report is written from what you did. Only the conclusions are yours to write.", "Отчёт собирается из того, что вы сделали. Самим нужно написать только выводы.";
    TITLE_PAGE: "Title page", "Титульный лист";
    YOUR_NAME: "Your name", "Фамилия и имя";
    GROUP: "Group", "Группа";
    TEACHER: "Teacher", "Преподаватель";
    INSTITUTION: "Institution", "Учебное заведение";
    REPORT_LANGUAGE: "Language of the report", "Язык отчёта";
    NAME_HINT: "These go into the report and the hand-in file, never into a link, and are forgotten when the tab is closed.",
        "Эти сведения попадают в отчёт и в файл для сдачи, но не в ссылку, и забываются при закрытии вкладки.";
    STILL_TO_DO: "The assignment is not finished yet. Next: {0}.", "Задание ещё не закончено. Следующий шаг: «{0}».";
    DOWNLOAD_REPORT: "Download the report (DOCX)", "Скачать отчёт (DOCX)";
    PRINT_REPORT: "Print or save as PDF", "Печать или PDF";
    HAND_IN_FILE: "Hand-in file (JSON)", "Файл для сдачи (JSON)";
    REPORT_HINT: "The DOCX can be edited in Word or LibreOffice, and carries the experiment for the teacher to replay. A PDF does not: hand in the JSON file with it.",
        "DOCX можно править в Word или LibreOffice; внутри него лежит эксперимент, который воспроизведёт преподаватель. В PDF его нет: приложите к нему файл JSON.";

    REPORT_TITLE: "Laboratory report", "ОТЧЁТ О ПРАКТИЧЕСКОЙ РАБОТЕ";
    REPORT_SUBJECT: "Building a self-learning expert system", "Построение самообучающейся экспертной системы";
    REPORT_TOPIC: "Topic: {0}", "Тема: {0}";
    REPORT_BY: "Student: {0}", "Выполнил(а): {0}";
    REPORT_GROUP: "Group: {0}", "Группа: {0}";
    REPORT_FOR: "Teacher: {0}", "Преподаватель: {0}";
    TABLE_CAPTION: "Table {0}. {1}", "Таблица {0} – {1}";
    TABLE_CONTINUED: "Table {0}, continued", "Продолжение таблицы {0}";
    TABLE_CUT: "The table shows {0} of {1} rows and {2} of {3} columns.", "Показана часть таблицы. Строк: {0} из {1}, столбцов: {2} из {3}.";
    FIGURE_CAPTION: "Figure {0}. {1}", "Рисунок {0} – {1}";
    REPORT_AIM: "Aim", "Цель работы";
    REPORT_AIM_TEXT: "To build an expert system that learns by reward and punishment, train it on examples, examine it, and test it on an object that it has not seen.",
        "Построить экспертную систему, которая учится по принципу поощрения и наказания, обучить её на примерах, провести экспертизу и испытать на незнакомом ей объекте.";
    REPORT_CLASSES: "Classes and features", "Классы и признаки";
    REPORT_CLASSES_TEXT: "Classes ({0}): {1}.\nFeatures ({2}): {3}.", "Классы ({0}): {1}.\nПризнаки ({2}): {3}.";
    REPORT_EXAMPLES: "Training examples", "Обучающие примеры";
    REPORT_SETTINGS: "Settings of the training", "Параметры обучения";
    SETTING: "Setting", "Параметр";
    VALUE: "Value", "Значение";
    REPORT_FIRST: "The first corrections", "Первые коррекции";
    REPORT_FIRST_TEXT: "A correction adds the example, times the step h, to its class’s column and subtracts it from the punished columns. A changed weight is written as old + change = new.",
        "При коррекции пример, умноженный на шаг h, прибавляется к столбцу своего класса и вычитается из наказываемых столбцов. Изменённые веса записаны в виде «было + поправка = стало».";
    REPORT_CORRECTION: "Correction {0}: the example “{1}” of the class “{2}”.", "Коррекция {0}: пример «{1}» класса «{2}».";
    REPORT_MATRIX_AFTER: "The matrix after correction {0}", "Матрица после коррекции {0}";
    REPORT_VERDICT: "“{0}” is recognised as “{1}”, with a lead of {2}.", "Объект «{0}» опознан как «{1}» с отрывом {2}.";
    REPORT_TIE: "“{0}” is not recognised: the loudest demons tie.", "Объект «{0}» не опознан: у самых громких демонов равные суммы.";
    REPORT_EXAMINATION: "Examination", "Экспертиза";
    REPORT_EXAMINATION_AFTER: "Examination after correction {0}", "Экспертиза после коррекции {0}";
    REPORT_FINAL_EXAMINATION: "Examination after retraining", "Экспертиза после дообучения";
    REPORT_ERRORS_OF: "Errors: {0} of {1}.", "Ошибок: {0} из {1}.";
    REPORT_RETRAINING: "Retraining", "Дообучение";
    REPORT_RETRAINING_TEXT: "After the examination, training went on as the log below shows.", "После экспертизы обучение было продолжено, его ход показан в журнале.";
    REPORT_NO_RETRAINING: "There was no training after the examination. The log below shows all that came before it.",
        "После экспертизы обучение не продолжалось. В журнале показано всё, что было до неё.";
    REPORT_EVENT: "Event", "Событие";
    REPORT_ERRORS_COLUMN: "Errors", "Ошибки";
    REPORT_PREDICTION: "Prediction", "Прогноз";
    REPORT_NO_PREDICTION: "No unknown object was examined.", "Незнакомые объекты системе не предъявлялись.";
    REPORT_OBJECT: "The system was shown “{0}”, which is not among its examples: {1}.", "Системе предъявлен объект «{0}», которого нет среди примеров: {1}.";
    REPORT_GUESS: "The student expected “{0}”.", "Ожидаемый ответ: «{0}».";
    REPORT_MODEL: "The final model", "Полученная модель";
    REPORT_FINAL_MATRIX: "The final matrix", "Итоговая матрица";
    REPORT_EQUATIONS: "Each column gives an equation; the class of the greatest Y is the answer.", "Каждый столбец задаёт уравнение; ответом служит класс с наибольшим Y.";
    REPORT_GEOMETRY_TEXT: "The figures show a flat cut through the space of features at several stages. Hatching is a tie. An outlined point lies off the cut, and its real verdict is not that of the region around it.",
        "На рисунках показан плоский срез пространства признаков на разных этапах обучения. Штриховка означает ничью. Обведённая точка лежит вне среза, и на самом деле система относит её не к тому классу, в области которого она изображена.";
    REPORT_REGIONS_AFTER: "Decision regions after correction {0} (errors: {1})", "Области классов после коррекции {0} (ошибок: {1})";
    REPORT_ERRORS: "Errors and their causes", "Ошибки и их причины";
    REPORT_KINDS_OF_ERROR: "Corrections made because the demons tied: {0}; because another class was louder: {1}.",
        "Коррекций из-за ничьей между демонами: {0}; из-за того, что громче оказался чужой класс: {1}.";
    REPORT_FORGETTING: "Examples share weights, so learning one can spoil another. Corrections that made the system forget: {0}. Among the forgotten were: {1}.",
        "Веса у примеров общие, поэтому обучение на одном примере может нарушить распознавание другого. Коррекций, вызвавших забывание: {0}. Среди забытых примеров: {1}.";
    REPORT_ERRORS_LEFT: "Errors left at the end: {0}.", "В итоге осталось ошибок: {0}.";
    REPORT_REPLAY: "Replaying the work", "Воспроизведение работы";
    REPORT_REPLAY_LINK: "This link replays the whole experiment. The DOCX file carries it too.", "По приведённой ниже ссылке можно воспроизвести весь эксперимент. Он также вложен в файл DOCX.";
    REPORT_REPLAY_FILE: "The experiment is too big for a link. The DOCX file carries it: drop the file on the laboratory’s page.",
        "Эксперимент слишком велик для ссылки. Он вложен в файл DOCX: перетащите файл на страницу лаборатории.";
    REPORT_OPEN_LINK: "Open the experiment", "Открыть эксперимент";
}

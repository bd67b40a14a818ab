//! The Examine tab.

crate::phrases! {
    EXAMINE_INTRO: "Describe an object that the system has not seen, and ask what it is. Examining teaches it nothing.",
        "Опишите объект, которого система не видела, и спросите, что это. Экспертиза её ничему не учит.";
    UNTRAINED: "The matrix has not been taught yet, so its answers mean nothing.", "Матрица ещё не обучена, её ответы ничего не значат.";
    STEP_BY_STEP: "Step by step", "По шагам";
    NEW_OBJECT_TITLE: "New object", "Новый объект";
    NEW_OBJECT: "new object", "новый объект";
    CLEAR: "Clear", "Очистить";
    YOUR_GUESS: "Your guess", "Ваш вариант";
    NO_GUESS: "no guess", "не выбран";
    EXAMINE: "Examine", "Опознать";
    PRESS_EXAMINE: "Set the object’s features, guess if you like, and press Examine. The verdict, the demons and the map appear here.",
        "Задайте признаки объекта, при желании укажите свой вариант и нажмите «Опознать». Здесь появятся ответ, демоны и карта.";
    ASKED_BEFORE: "Asked before:", "Уже спрашивали:";
    GUESS_AGREES: "You guessed “{0}” too.", "Вы тоже выбрали «{0}».";
    GUESS_DIFFERS: "You guessed “{0}”; the system disagrees.", "Вы выбрали «{0}», система считает иначе.";
    SAME_AS_ROW: "This object is not new: it equals the example “{0}” in every feature.",
        "Этот объект не новый: по всем признакам он совпадает с примером «{0}».";
    DECIDING_FEATURE: "What decided", "Решающий признак";
    ADDS: "Adds", "Вклад";
    IN_FAVOUR_OF: "In favour of", "В пользу";
    TRUE_CLASS: "Wrong? It really is", "Ошибка? На самом деле это";
    CLASS_OR_NEW: "a class, or a new one", "класс, можно новый";
    ADD_AND_RETRAIN: "Add to the table and retrain", "Добавить в таблицу и дообучить";
    NEEDS_TRUE_CLASS: "First name the class that the object really belongs to.", "Сначала укажите, к какому классу объект относится на самом деле.";
    ADDED_NO_TRAINING: "Added. Every example is recognised as the matrix stands, so nothing was corrected.", "Добавлено. Матрица и так опознаёт все примеры, коррекции не понадобились.";
    RELEARNED: "On the way it forgot, and had to learn again: {0}.", "По пути система забыла и выучила заново: {0}.";
    STILL_FORGOTTEN: "Known before, but wrong now: {0}.", "Раньше опознавались, а теперь нет: {0}.";
    NOTHING_FORGOTTEN: "Nothing was forgotten.", "Ничего не забыто.";
    ALL_EXAMPLES: "All examples", "Все примеры";
    EXAMINE_ALL: "Examine them all", "Проверить все";
    EXAMINED_ALL: "Examples examined: {0}; errors: {1}. This examination is noted for the report.",
        "Проверено примеров: {0}, ошибок: {1}. Эта экспертиза записана для отчёта.";
    EXAMINE_ROW: "{0}: examine", "{0}: опознать";
    LEAD: "Lead", "Отрыв";
    RESULT: "Result", "Итог";
    CONFUSION: "Confusion matrix", "Матрица ошибок";
    CONFUSION_HINT: "Rows are the true classes, and columns are the verdicts.", "Строки — настоящие классы, столбцы — ответы системы.";
}

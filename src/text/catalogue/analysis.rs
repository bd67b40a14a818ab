//! The Analysis tab.

crate::phrases! {
    ANALYSIS: "Analysis", "Анализ";
    DIAGNOSIS: "Diagnosis", "Диагностика";
    DIAGNOSIS_INTRO: "When training ends with errors, this page finds the reason and the cures that work on this table.",
        "Если обучение закончилось с ошибками, здесь можно узнать причину и найти средства, подходящие именно для этой таблицы.";
    WHY: "Why, and what to do", "Почему и что делать";
    WILL_LEARN: "Nothing is in the way: training from the start learns this table.", "Препятствий нет: если начать обучение заново, система выучит эту таблицу.";
    SEPARABLE: "A matrix with no errors exists, but training did not find it.", "Матрица без ошибок существует, но обучение её не нашло.";
    INSEPARABLE: "No matrix can recognise every example.", "Ни одна матрица не позволяет опознать все примеры.";
    UNDECIDED: "The table is too large to decide whether a matrix with no errors exists.",
        "Таблица слишком велика, чтобы выяснить, существует ли матрица без ошибок.";
    CAUSE_IDENTICAL: "These have the same features but different classes: {0}.", "Одинаковые признаки, но разные классы: {0}.";
    CAUSE_ZERO: "With no feature ticked, every demon is 0, which is always a tie: {0}.",
        "Не отмечен ни один признак, поэтому все демоны дают 0 — это всегда ничья: {0}.";
    CAUSE_INSEPARABLE: "No flat boundaries can part even these examples: {0}.", "Плоскими границами не разделить даже эти примеры: {0}.";
    CAUSE_ALWAYS: "Correcting right answers too undoes what was learned. Still wrong: {0}.",
        "Коррекция даже при верных ответах разрушает уже выученное. Остались ошибки: {0}.";
    CAUSE_CLIPPING: "The step is too bold for clipping: each correction wipes out the earlier ones. Still wrong: {0}.",
        "Для постоянной нормализации шаг слишком велик: каждая коррекция стирает прежние. Остались ошибки: {0}.";
    CAUSE_RAW: "In raw units the largest feature drowns the others. Still wrong: {0}.",
        "В исходных единицах признак с наибольшими значениями заглушает остальные. Остались ошибки: {0}.";
    CAUSE_PASSES: "There were too few passes. Still wrong: {0}.", "Не хватило проходов. Остались ошибки: {0}.";
    CAUSE_STALL: "The data is separable, but punishing all the other classes stalls on it. Still wrong: {0}.",
        "Данные разделимы, но правило «наказывать всех остальных» на них буксует. Остались ошибки: {0}.";
    CURE_RESTART: "Train again from the start", "Обучить заново";
    CURE_FEATURE: "It is ticked for: {0}.", "Он отмечен у примеров: {0}.";
    CURE_FEATURE_HINT: "Name it after something that only they really have.", "Назовите его по свойству, которое есть только у них.";
    CURE_SPLIT: "Split “{0}” into {1} {1|subclass|subclasses}", "Разбить «{0}» на {1} {1|подкласс|подкласса|подклассов}";
    CURE_PRODUCTS: "Add products and squares", "Добавить произведения и квадраты";
    CURE_REMOVE: "Remove {0}", "Удалить: {0}";
    CURE_CHECKED: "Checked: it learns in {0} {0|pass|passes}.", "Проверено: обучается за {0} {0|проход|прохода|проходов}.";
    CURES_HINT: "A cure resets the matrix and trains it again; one Undo takes it all back.",
        "Любое средство сбрасывает матрицу и обучает её заново; одна отмена вернёт всё как было.";
    NO_CURE: "No cure that was tried brings the errors to zero. With noisy data, a few errors are the honest result.",
        "Ни одно из испробованных средств не убрало все ошибки. На зашумлённых данных несколько ошибок — честный результат.";
    CURED: "The cure is applied, and the system is trained again. Undo takes it back.", "Средство применено, система обучена заново. Это можно отменить.";
    EXTRA_FEATURE: "extra feature", "доп. признак";
    REMEDIES: "The three remedies, by hand", "Три приёма вручную";
    FEATURE_HINT: "One more dimension can part what a plane cannot.", "Дополнительное измерение может разделить то, что не удаётся разделить плоскостью.";
    SPLIT: "Split", "Разбить";
    SUBCLASSES: "Subclasses", "Подклассов";
    SPLIT_HINT: "Close examples go together. You can also type classes such as “stork / white” yourself; the verdict is still “stork”.",
        "Близкие примеры попадут в один подкласс. Можно и самим вписать класс вида «аист / белый»: ответом останется «аист».";
    CANNOT_SPLIT: "This class has too few different examples for so many subclasses.", "В этом классе слишком мало разных примеров для стольких подклассов.";
    PRODUCTS: "Products and squares", "Произведения и квадраты";
    REMOVE_PRODUCTS: "Remove products and squares", "Убрать произведения и квадраты";
    PRODUCTS_HINT: "The equations get terms such as x₁·x₂ and x₁², so the boundaries can curve.",
        "В уравнениях появятся члены вида x₁·x₂ и x₁², и границы смогут изгибаться.";
    NEEDLESS: "near zero, so needless", "почти ноль, член лишний";
    NEEDLESS_TERMS: "These terms came out near zero, so they are needless: {0}.", "Эти члены получились почти нулевыми, они лишние: {0}.";

    STEP_STUDY: "Step study", "Влияние шага";
    STUDY_INTRO: "The table is learned from scratch at each h, many times, under three conditions. Your own training is not touched.",
        "При каждом h система много раз обучается на таблице заново в трёх режимах. Ваши результаты обучения не меняются.";
    STEP_FROM: "h from", "h от";
    STEP_TO: "to", "до";
    STEP_COUNT: "Values", "Значений";
    SEED_COUNT: "Runs of each", "Запусков на значение";
    LEAST_BELOW_MOST: "The first h must be smaller than the last.", "Первое значение h должно быть меньше последнего.";
    ZERO_START: "Zero start", "Старт с нулей";
    RANDOM_START: "Random start", "Случайный старт";
    CLIPPED_START: "Random start, clipping", "Случайный старт и нормализация";
    ZERO_START_HINT: "The curves coincide. From zeros every weight is h times the same sum, so h changes no verdict. The lecture expects an effect here, but there is none.",
        "Кривые совпадают. При старте с нулей каждый вес — одна и та же сумма, умноженная на h, и ответы от h не зависят. В практикуме предполагается, что шаг здесь влияет на результат, но это не так.";
    RANDOM_START_HINT: "A timid step needs many corrections to outweigh the random weights.", "Робкому шагу нужно много коррекций, чтобы перевесить случайные веса.";
    CLIPPED_HINT: "Now a bold step fails too: clipping after it wipes out what was learned before.",
        "Теперь плох и смелый шаг: нормализация после него стирает выученное раньше.";
    MEAN_ERRORS: "mean errors", "ошибки в среднем";
    PASSES_AGAINST_STEP: "Passes against h", "Проходы в зависимости от h";
    PASSES_HINT: "The median passes, and how many of the {0} runs learned within {1}.", "Медиана числа проходов и сколько запусков из {0} уложилось в предел ({1}).";
    LIMIT: "limit", "предел";
    RUN_THIS: "Train this way: {0}", "Обучить так: {0}";
    PIN: "Pin", "Закрепить";
    PIN_HINT: "Pin this curve, to compare later runs with it", "Закрепить кривую, чтобы сравнивать с ней следующие";
    PINNED: "Pinned runs", "Закреплённые кривые";
    UNPIN_ALL: "Remove the pinned curves", "Убрать закреплённые кривые";
    NOTHING_TO_PIN: "Train first: there is no curve yet.", "Сначала обучите систему: кривой ещё нет.";
    TOO_MANY_PINS: "At most {0} curves can be pinned. Remove one first.", "Закреплённых кривых может быть не больше {0}. Сначала уберите одну.";

    WHAT_MATTERS: "What matters", "Что важно";
    INFLUENCE_INTRO: "Some features decide the verdict, and some say nothing new.", "Одни признаки решают исход, другие не сообщают ничего нового.";
    INFLUENCE: "Influence", "Влияние";
    INFLUENCE_HINT: "Influence is how far apart a feature’s weights are, times how much the feature varies between examples.",
        "Влияние — это разброс весов признака по классам, умноженный на изменчивость самого признака.";
    REMARK: "Remark", "Замечание";
    SAME_EVERYWHERE: "the same in every example", "одинаков во всех примерах";
    REPEATS: "repeats “{0}”", "повторяет «{0}»";
    COMPRESSION: "Compression", "Сжатие";
    NOTHING_TO_COMPRESS: "There is nothing to compress: no feature can go without loss.", "Сжимать нечего: ни один признак нельзя убрать без потерь.";
    CAN_GO: "These can go without loss: {0}.", "Без потерь можно убрать: {0}.";
    COMPRESS: "Compress and retrain", "Сжать и обучить заново";
    COMPRESS_HINT: "The constant input is switched on, to do the work that constant features did.",
        "Включится постоянный вход: он возьмёт на себя работу постоянных признаков.";

    CONSULTATION: "Consultation", "Консультация";
    CONSULTATION_INTRO: "Think of an object. The system asks its most telling question first, and stops once no answer could change the winner.",
        "Загадайте объект. Система начнёт с самого важного вопроса и остановится, когда ответы уже не смогут сменить победителя.";
    DONT_KNOW: "don’t know", "не знаю";
    NUMBER_THEN_ENTER: "a number, then Enter", "число, затем Enter";
    ASSUMED: "Assumed, since every example agrees: {0}.", "Принято по умолчанию, так как совпадает у всех примеров: {0}.";
    ANSWERED: "Your answers: {0}.", "Ваши ответы: {0}.";
    TAKE_BACK_ANSWER: "Take back the last answer", "Отменить последний ответ";
    START_AGAIN: "Start again", "Начать заново";
    NO_NEED_TO_ASK: "No answer to the other {0} {0|question|questions} could change this.", "Ответы на остальные вопросы ({0}) этого уже не изменят.";
    NOTHING_LEFT_TO_ASK: "Nothing useful is left to ask.", "Полезных вопросов больше нет.";
    SCORE: "Score", "Сумма";
    CAN_WIN: "can win", "может победить";
    RULED_OUT: "ruled out", "исключён";

    MERGE: "Merge", "Слияние";
    MERGE_INTRO: "Two systems become one by adding their matrices. Features and classes of the same name are one.",
        "Две системы сливаются в одну сложением матриц. Признаки и классы с одинаковыми названиями считаются общими.";
    MERGE_WITH: "Merge with", "Объединить с";
    PRESET_NAMED: "Preset: {0}", "Готовая таблица: {0}";
    THIS_TABLE: "this table", "эта таблица";
    OTHER_TABLE: "the other table", "вторая таблица";
    ERRORS_ALONE: "Errors of its own matrix", "Ошибки своей матрицы";
    ERRORS_MERGED: "Errors of the merged one", "Ошибки объединённой";
    MATCHED: "Features in common: {0}; classes: {1}. A feature that a table lacks counts as “no”, or as unknown if it is not yes/no. Neither matrix was punished for the other’s examples, so errors are to be expected.",
        "Общих признаков: {0}, классов: {1}. Признак, которого в таблице нет, считается равным «нет», а если он не двоичный — неизвестным. Ни одну из матриц не наказывали за чужие примеры, так что ошибки закономерны.";
    OTHER_UNTRAINED: "The other experiment is not trained. Any class that only it has scores 0, which beats a negative score: train it first.", "Во втором эксперименте система не обучена. Класс, который есть только в нём, набирает 0, а это больше любой отрицательной суммы: сначала обучите её.";
    MERGED_MATRIX: "Merged matrix", "Объединённая матрица";
}

//! The theory page and the guided walk.

crate::phrases! {
    THEORY_TWO_WAYS: "Two ways to build an expert", "Два способа построить эксперта";
    THEORY_LOGICAL: "A logical system is told the rules: “if it has feathers, it is a bird”. It can justify every answer, but somebody has to write all the rules and keep them free of contradictions, and one exception, such as a penguin, can bring a chain of them down.",
        "Логической системе правила сообщают: «есть перья — значит, птица». Она обоснует любой ответ, но кто-то должен записать все правила и уберечь их от противоречий, а одно исключение вроде пингвина может обрушить целую цепочку.";
    THEORY_IMITATION: "An imitation system is told no rules. It gets examples, a reward for the right answer and a punishment for the wrong ones, and adjusts a set of numbers until it stops erring. A surprise does not break it: it is one more example to learn. The system in this laboratory is of this kind.",
        "Имитационной системе правил не дают. Она получает примеры, поощрение за верный ответ и наказание за неверные и подправляет набор чисел, пока не перестанет ошибаться. Неожиданность её не ломает: это просто ещё один пример. Именно такая система работает в этой лаборатории.";
    THEORY_DATA_AND_MODEL: "Data and a model", "Данные и модель";
    THEORY_MODEL: "A table knows only its own rows: ask it about a rocket, and it has nothing to say. A model is a formula fitted to those rows, and a formula gives an answer for any object. Ours has an equation for each class: multiply each feature by its weight, and add up. The weights together are the matrix.",
        "Таблица знает только свои строки: про ракету ей сказать нечего. Модель — это формула, подогнанная под эти строки, а формула даёт ответ для любого объекта. В нашей модели у каждого класса своё уравнение: каждый признак умножается на свой вес, произведения складываются. Все веса вместе и есть матрица.";
    THEORY_TWO_MODES: "Training and examination", "Обучение и экспертиза";
    THEORY_TRAINING: "In training the class is known and the matrix changes: the example, times the step h, is added to its class’s column and subtracted from the others. Weights are shared between examples, so learning one can make the system forget another. That is why examples are repeated.",
        "При обучении класс известен, а матрица меняется: пример, умноженный на шаг h, прибавляется к столбцу своего класса и вычитается из остальных. Веса у примеров общие, поэтому, выучив один, система может забыть другой. Вот почему примеры повторяют.";
    THEORY_EXAMINATION: "In examination the matrix stays as it is. Each class has a demon, who shouts as loudly as his sum; the loudest wins, and his lead over the next is the confidence. If two are equally loud, the object is not recognised.",
        "При экспертизе матрица не меняется. У каждого класса есть демон, и кричит он тем громче, чем больше его сумма. Побеждает самый громкий, а его отрыв от следующего — уверенность системы. Если двое кричат одинаково, объект не опознан.";
    THEORY_WORDS: "Reading the screen", "Как читать экран";
    THEORY_COUNTING: "A presentation shows one example. A correction is a presentation that changes the matrix. A pass presents every example once. An error is an example that is now recognised wrongly, or not at all.",
        "Предъявление — показ одного примера. Коррекция — предъявление, которое изменило матрицу. Проход — предъявление всех примеров по одному разу. Ошибка — пример, который сейчас опознан неверно или не опознан вовсе.";
    THEORY_PICTURE: "Each feature is an axis, each example is a point, and each class owns the region where its demon is the loudest. The map is a flat cut through that space, so it cannot show everything; it says when a point only seems to lie in a region.",
        "Каждый признак — ось, каждый пример — точка, а классу принадлежит область, где его демон громче всех. Карта — плоский срез этого пространства, и всего она показать не может; если точка лишь кажется лежащей в области, карта об этом предупредит.";

    WALK: "Guided walk", "Разбор примера";
    START_WALK: "See it happen: the guided walk", "Посмотреть в деле: разбор примера";
    PREVIOUS: "Back", "Назад";
    NEXT: "Next", "Дальше";
    FINISH: "Finish", "Готово";
    LEAVE_WALK: "Leave the walk", "Выйти из разбора";
    WALK_START: "Three classes, six features, and a matrix of zeros. Shown the bird, the demons say {0}: the system knows nothing yet.",
        "Три класса, шесть признаков и нулевая матрица. На птицу демоны отвечают {0}: система ещё ничего не знает.";
    WALK_BIRD: "We teach the bird: its features are added to its own column and subtracted from the other two. Now its demons are {0}, and the verdict is “{1}”.",
        "Учим птицу: её признаки прибавляются к её столбцу и вычитаются из двух других. Теперь демоны дают {0}, ответ — «{1}».";
    WALK_UNTAUGHT: "The plane has not been taught. It shares wings and a tail with the bird, so it gets {0} and is taken for a {1}.",
        "Самолёт система ещё не видела. Крылья и хвост у него как у птицы, поэтому демоны дают {0}, а ответ — «{1}».";
    WALK_PLANE: "We teach the plane in the same way. Its demons become {0}: “{1}”.", "Так же учим самолёт. Его демоны дают {0}: «{1}».";
    WALK_BIRD_KEPT: "Is the bird still known? Its demons are {0}: yes, with a lead of {2}.", "Помнит ли система птицу? Да: демоны дают {0}, отрыв {2}.";
    WALK_TIE: "We teach the glider, but its demons come out as {0}. Nobody is the loudest, so it is {1}.",
        "Учим планер, но выходит ничья: {0}. Самого громкого нет, планер {1}.";
    WALK_REPEAT: "So we teach the glider once more. Now it gets {0}, and is recognised.", "Повторяем планер ещё раз. Теперь демоны дают {0}, и он опознан.";
    WALK_FORGOTTEN: "That had a price. The bird now gets {0}, a tie, and so does the plane: the system has forgotten them.",
        "За это пришлось заплатить. У птицы теперь {0} — ничья, у самолёта тоже: система их забыла.";
    WALK_NORMALISED: "Normalising clips every weight to −1..1. Here it happens to mend the damage: the bird gets {0}.",
        "Нормализация ограничивает веса отрезком −1..1. Здесь она как раз исправляет дело: у птицы {0}.";
    WALK_LEARNED: "The glider still gets {0}, and the plane is right too. No errors are left, so training is over.",
        "У планера {0}, самолёт тоже опознан. Ошибок не осталось, обучение закончено.";
    WALK_ROCKET: "Last, a rocket, with only a tail and an engine. It was never taught, yet the model has an answer: {0}, “{1}”, with a smaller lead of {2}.",
        "Наконец, ракета: только хвост и двигатель. Ей систему не учили, но у модели есть ответ: {0}, «{1}», хотя отрыв меньше — {2}.";
    THEORY_SOURCES: "Sources", "Источники";
    THEORY_RECONSTRUCTED: "The methods come from five Russian teaching texts: a practicum on expert systems, a chapter on self-learning systems, an article on the decision vector by I. Yu. Pikalov and colleagues, A. V. Gavrilov’s book on hybrid intelligent systems, and an account of N. G. Zagoruiko’s work on features. Where a text has lost a formula or never gave one, the laboratory uses its own reading and marks it “Reconstructed”.", "Методы взяты из пяти учебных текстов: практикума по экспертным системам, главы о самообучающихся системах, статьи И. Ю. Пикалова и соавторов о векторе решений, книги А. В. Гаврилова «Гибридные интеллектуальные системы» и обзора работ Н. Г. Загоруйко о признаках. Там, где формула утрачена или не приведена, лаборатория использует своё прочтение с пометкой «Реконструкция».";
}

//! The header, the list of experiments, sharing, and words used everywhere.

crate::phrases! {
    APP: "Pandemonium", "Пандемониум";
    LANGUAGE_NAME: "English", "русский";
    SECTIONS: "Sections", "Разделы";
    DATA: "Data", "Данные";
    TRAIN: "Train", "Обучение";
    EXAMINE_TAB: "Examine", "Экспертиза";
    MORE: "More", "Ещё";
    PAGES: "Pages of this section", "Страницы раздела";
    TRY_ON: "Try it on:", "Попробуйте на примере:";
    COMPUTING: "Computing…", "Считаем…";
    LINES_DESCRIPTION: "{0}: {1} against {2}. The lines end at: {3}.", "{0}: по вертикали — {1}, по горизонтали — {2}. Последние значения: {3}.";
    THEORY: "Theory", "Теория";
    SWITCH_THEME: "Light or dark theme", "Светлая или тёмная тема";
    UNDO: "Undo", "Отменить";
    UNDONE: "Undone.", "Отменено.";
    REDONE: "Redone.", "Возвращено.";
    REDO: "Redo", "Вернуть";
    TRY_AGAIN: "Try again", "Повторить";
    CLOSE: "Close", "Закрыть";
    DISMISS: "Dismiss", "Скрыть";
    CANCEL: "Cancel", "Прервать";
    DELETE: "Delete", "Удалить";
    OPEN: "Open", "Открыть";
    NAME: "Name", "Название";
    YES: "yes", "да";
    NO: "no", "нет";
    NONE: "none", "нет";
    UNKNOWN: "unknown", "неизвестно";
    ON: "on", "вкл.";
    OFF: "off", "выкл.";
    AUTO: "automatic", "автоматически";
    AND_MORE: "{0} and {1} more", "{0} и ещё {1}";
    NUMBERED: "{0} #{1}", "{0} №{1}";

    TRAINING: "Training…", "Идёт обучение…";
    OPENING: "Opening…", "Открываем…";
    READING: "Reading the file…", "Читаем файл…";
    WRITING: "Making the file…", "Готовим файл…";

    EXPERIMENTS: "Experiments", "Эксперименты";
    MY_EXPERIMENTS: "Mine", "Мои";
    START_NEW: "Start a new one", "Начать новый";
    EMPTY_TABLE: "Empty 8 × 8 table", "Пустая таблица 8 × 8";
    MY_TABLE: "My table", "Моя таблица";
    EXPERIMENT_NAME: "Name of the experiment", "Название эксперимента";
    COPY_OF: "{0} (copy)", "{0} (копия)";
    DUPLICATE_NAMED: "Duplicate “{0}”", "Сделать копию: «{0}»";
    DOWNLOAD_NAMED: "Download “{0}”", "Скачать: «{0}»";
    DELETE_NAMED: "Delete “{0}”", "Удалить: «{0}»";
    DELETED: "“{0}” is deleted.", "Эксперимент «{0}» удалён.";
    ENTRY_DAMAGED: "A damaged experiment", "Повреждённый эксперимент";
    ENTRY_NEWER: "An experiment from a newer version", "Эксперимент из более новой версии";
    STORED_HERE: "They are kept in this browser only. Click a name to change it.",
        "Они хранятся только в этом браузере. Чтобы переименовать, щёлкните по названию.";
    DOWNLOAD_BACKUP: "Download all as a backup", "Скачать все (резервная копия)";
    RESTORED: "The backup is restored: {0} {0|experiment|experiments}.",
        "Резервная копия восстановлена: {0} {0|эксперимент|эксперимента|экспериментов}.";
    RESTORED_SOME: "Experiments restored: {0} of {1}. {2}", "Восстановлено экспериментов: {0} из {1}. {2}";

    SAVED: "Saved ✓", "Сохранено ✓";
    NOT_SAVED: "Not saved", "Не сохранено";
    FROM_LINK: "As in the link", "Как в ссылке";
    STORAGE_BLOCKED: "This browser does not let the page save. Your work lasts until you close it: take a link or the file.",
        "Браузер не даёт странице сохранять данные. После закрытия вкладки работа пропадёт: скопируйте ссылку или скачайте файл.";
    STORAGE_FULL: "The browser’s storage is full, so the latest changes are not saved. Download the file, or delete old experiments.",
        "Хранилище браузера заполнено, последние изменения не сохранены. Скачайте файл или удалите старые эксперименты.";
    FORKED: "This experiment was changed in another tab. Both versions are kept; this one is now “{0}”.",
        "Этот эксперимент изменили в другой вкладке. Сохранены обе версии; эта теперь называется «{0}».";
    LINK_CONTINUED: "This is the link’s original. You have also worked on it before.",
        "Это исходный эксперимент из ссылки. Раньше вы уже продолжали работу с ним.";
    OPEN_MINE: "Open my version", "Открыть мою версию";

    SHARE: "Share", "Поделиться";
    LINK: "Link", "Ссылка";
    COPY: "Copy", "Копировать";
    COPIED: "Copied.", "Скопировано.";
    COPY_BY_HAND: "The text is selected: copy it with Ctrl+C.", "Текст выделен: скопируйте его через Ctrl+C.";
    SHARE_INTRO: "The link holds the whole experiment and what you are looking at. Nothing is sent to a server.",
        "В ссылке записан весь эксперимент и то, что сейчас на экране. На сервер ничего не отправляется.";
    LONG_LINK: "It has {0} {0|character|characters}, and some messengers cut such links. The file is safer.",
        "В ней {0} {0|знак|знака|знаков}, некоторые мессенджеры такие ссылки обрезают. Файл надёжнее.";
    TOO_BIG_FOR_LINK: "This experiment is too big for a link. Send it as a file.",
        "Этот эксперимент слишком велик для ссылки. Отправьте его файлом.";
    QR_CODE: "The link as a QR code", "Ссылка в виде QR-кода";
    DOWNLOAD_FILE: "Download the file", "Скачать файл";
    DOWNLOAD_AS: "Download the chart as {0}", "Скачать график в {0}";
}

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Tr</name>
    <message>
        <source>&quot;%1&quot; is not a time zone. Write it like &quot;Europe/Berlin&quot;.</source>
        <translation>„%1“ ist keine Zeitzone. Schreiben Sie sie wie &quot;Europe/Berlin&quot;.</translation>
    </message>
</context>
<context>
    <name>Watchpost</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tg.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Write just the server&apos;s name or address; &quot;user&quot; and &quot;port&quot; have keys of their own.</source>
        <translation>Geben Sie nur den Namen oder die Adresse des Servers an; &quot;user&quot; und &quot;port&quot; sind eigene Schlüssel.</translation>
    </message>
    <message>
        <source>Write the name of a remote made with &quot;rclone config&quot;, such as &quot;partner:&quot;.</source>
        <translation>Geben Sie den Namen eines mit &quot;rclone config&quot; angelegten Remotes an, etwa &quot;partner:&quot;.</translation>
    </message>
    <message>
        <source>Correct this line; the file is TOML.</source>
        <translation>Korrigieren Sie diese Zeile; die Datei hat das Format TOML.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Put text with backslashes in single quotes, as in &apos;.*\.csv&apos;.</source>
        <translation>Setzen Sie Text mit Backslashes in einfache Anführungszeichen, etwa &apos;.*\.csv&apos;.</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>Behalten Sie nur eines von beiden.</translation>
    </message>
    <message>
        <source>Put text in straight quotes, and write numbers with digits only.</source>
        <translation>Setzen Sie Text in gerade Anführungszeichen und schreiben Sie Zahlen nur mit Ziffern.</translation>
    </message>
    <message>
        <source>This line is nested too deeply. Correct it; the file is TOML.</source>
        <translation>Diese Zeile ist zu tief verschachtelt. Korrigieren Sie sie; die Datei hat das Format TOML.</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the configuration file.</source>
        <translation>„%1“ steht nicht mehr in der Konfigurationsdatei.</translation>
    </message>
    <message>
        <source>%1 was also changed in the file while this dialog was open. Cancel, and open it again to see that change.</source>
        <translation>%1 wurde auch in der Datei geändert, während dieser Dialog offen war. Brechen Sie ab und öffnen Sie ihn erneut, um die Änderung zu sehen.</translation>
    </message>
    <message>
        <source>A watch with the name or ID of &quot;%1&quot; is already there. Remove it first.</source>
        <translation>Eine Überwachung mit dem Namen oder der ID von „%1“ gibt es bereits. Entfernen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Another program changed the file just now. Try again.</source>
        <translation>Ein anderes Programm hat die Datei soeben geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Check its permissions and the free space.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Prüfen Sie die Berechtigungen und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>This change does not fit the way the file is written. Make it in a text editor.</source>
        <translation>Diese Änderung passt nicht zur Schreibweise der Datei. Nehmen Sie sie in einem Texteditor vor.</translation>
    </message>
    <message>
        <source>No watch is named &quot;%1&quot;.</source>
        <translation>Keine Überwachung heißt „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice. Keep one.</source>
        <translation>„%1“ ist doppelt aufgeführt. Entfernen Sie einen Eintrag.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already belongs to the group &quot;%2&quot;. A watch can be in one group only.</source>
        <translation>„%1“ gehört bereits zur Gruppe „%2“. Eine Überwachung kann nur in einer Gruppe sein.</translation>
    </message>
    <message>
        <source>batch_min_delay_ms (%1) is above batch_max_delay_ms (%2). Lower the one or raise the other.</source>
        <translation>batch_min_delay_ms (%1) ist größer als batch_max_delay_ms (%2). Senken Sie den einen Wert oder erhöhen Sie den anderen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among this group&apos;s topics. Add it there, or remove it here.</source>
        <translation>„%1“ gehört nicht zu den Themen dieser Gruppe. Fügen Sie es dort hinzu oder entfernen Sie es hier.</translation>
    </message>
    <message>
        <source>It has %1 captures, and needs exactly one, as in &apos;_(\d{8})&apos;. Write other brackets as (?:...).</source>
        <translation>Der Ausdruck hat %1 Erfassungsgruppen, braucht aber genau eine, etwa &apos;_(\d{8})&apos;. Schreiben Sie andere Klammern als (?:...).</translation>
    </message>
    <message>
        <source>Another group is named &quot;%1&quot;. Choose another name.</source>
        <translation>Eine andere Gruppe heißt bereits „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>It names files, so it cannot hold &quot;/&quot;, start with &quot;.&quot; or pass 128 bytes. Choose another.</source>
        <translation>Der Name dient als Dateiname und darf daher kein &quot;/&quot; enthalten, nicht mit &quot;.&quot; beginnen und 128 Bytes nicht überschreiten. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>It cannot be read: %1. Check the path and its permissions.</source>
        <translation>Die Datei kann nicht gelesen werden: %1. Prüfen Sie den Pfad und die Berechtigungen.</translation>
    </message>
    <message>
        <source>It has no Watch ID, so its history starts anew.</source>
        <translation>Es gibt keine Überwachungs-ID, daher beginnt der Verlauf neu.</translation>
    </message>
    <message>
        <source>It names no state folder. Set state_dir to the folder that holds Hop&apos;s checkpoint, or its history starts anew.</source>
        <translation>Es ist kein Zustandsordner angegeben. Setzen Sie state_dir auf den Ordner mit dem Checkpoint von Hop, sonst beginnt der Verlauf neu.</translation>
    </message>
    <message>
        <source>The password in its address was left out. Make a connection with a secret for it.</source>
        <translation>Das Passwort in der Adresse wurde weggelassen. Legen Sie dafür eine Verbindung mit einem Geheimnis an.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no counterpart here, and was left out.</source>
        <translation>&lt;%1&gt; hat hier keine Entsprechung und wurde weggelassen.</translation>
    </message>
    <message>
        <source>This is not valid XML (line %1: %2). Choose a pipeline saved by Apache Hop (.hpl).</source>
        <translation>Dies ist kein gültiges XML (Zeile %1: %2). Wählen Sie eine mit Apache Hop gespeicherte Pipeline (.hpl).</translation>
    </message>
    <message>
        <source>It has no Watch Files transform. Choose another pipeline.</source>
        <translation>Die Pipeline enthält keine Transformation „Watch Files“. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>These transforms were not carried over: %1. Add actions that do their work.</source>
        <translation>Diese Transformationen wurden nicht übernommen: %1. Fügen Sie Aktionen hinzu, die ihre Aufgabe erledigen.</translation>
    </message>
    <message>
        <source>It is in a subfolder, and this watch does not enter subfolders. Turn on &quot;recursive&quot; to include it.</source>
        <translation>Die Datei liegt in einem Unterordner, und diese Überwachung bezieht keine Unterordner ein. Aktivieren Sie &quot;recursive&quot;, um sie einzuschließen.</translation>
    </message>
    <message>
        <source>Its folder &quot;%1&quot; matches &quot;%2&quot; in exclude_folders. Remove that pattern to include it.</source>
        <translation>Ihr Ordner „%1“ passt zu „%2“ in exclude_folders. Entfernen Sie dieses Muster, um die Datei einzuschließen.</translation>
    </message>
    <message>
        <source>Its name matches the exclude pattern &quot;%1&quot;. Rename the file or change the pattern.</source>
        <translation>Der Name passt zum Ausschlussmuster „%1“. Benennen Sie die Datei um oder ändern Sie das Muster.</translation>
    </message>
    <message>
        <source>Its name matches &quot;%1&quot;, which skip_temporary_names passes over. It will come when it is renamed.</source>
        <translation>Der Name passt zu „%1“ und wird wegen skip_temporary_names übergangen. Die Datei wird gemeldet, sobald sie umbenannt ist.</translation>
    </message>
    <message>
        <source>It is a marker (done_file is &quot;%1&quot;). Markers release other files and give no events.</source>
        <translation>Dies ist eine Markierungsdatei (done_file ist &quot;%1&quot;). Markierungsdateien geben andere Dateien frei und lösen keine Ereignisse aus.</translation>
    </message>
    <message>
        <source>Its name matches no include pattern (%1). Rename the file or add a pattern.</source>
        <translation>Der Name passt zu keinem Einschlussmuster (%1). Benennen Sie die Datei um oder fügen Sie ein Muster hinzu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation>„%1“ ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>%1 is watched by this same watch, so each file would come round again. Choose a place outside the watched folder, or add its folder to exclude_folders.</source>
        <translation>%1 gehört zu derselben Überwachung, sodass jede Datei erneut gemeldet würde. Wählen Sie einen Ort außerhalb des überwachten Ordners oder tragen Sie den Ordner in exclude_folders ein.</translation>
    </message>
    <message>
        <source>The state folder %1 is inside the watched folder %2. Set state_dir to a folder outside it.</source>
        <translation>Der Zustandsordner %1 liegt im überwachten Ordner %2. Setzen Sie state_dir auf einen Ordner außerhalb.</translation>
    </message>
    <message>
        <source>The state folder %1 is on a network mount, where locks and saves are not safe. Set state_dir to a local folder.</source>
        <translation>Der Zustandsordner %1 liegt auf einem Netzlaufwerk, wo Sperren und Speichern nicht sicher sind. Setzen Sie state_dir auf einen lokalen Ordner.</translation>
    </message>
    <message>
        <source>%1 is a temporary folder. If the system empties it, the history is lost. Choose a lasting one.</source>
        <translation>%1 ist ein temporärer Ordner. Wenn das System ihn leert, geht der Verlauf verloren. Wählen Sie einen dauerhaften.</translation>
    </message>
    <message>
        <source>This release reads version 1, not &quot;%1&quot;. Correct it, or update Watchpost.</source>
        <translation>Diese Programmversion liest Version 1, nicht „%1“. Korrigieren Sie den Wert oder aktualisieren Sie Watchpost.</translation>
    </message>
    <message>
        <source>It belongs to a watch. Move it below a [[watch]] or [defaults] line.</source>
        <translation>Dies gehört zu einer Überwachung. Verschieben Sie es unter eine Zeile [[watch]] oder [defaults].</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>Diesen Schlüssel gibt es nicht.</translation>
    </message>
    <message>
        <source>Write it as [[%1]].</source>
        <translation>Schreiben Sie es als [[%1]].</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>Diese Tabelle gibt es nicht.</translation>
    </message>
    <message>
        <source>Write it as [%1].</source>
        <translation>Schreiben Sie es als [%1].</translation>
    </message>
    <message>
        <source>This takes one value, not a list.</source>
        <translation>Hier wird ein einzelner Wert erwartet, keine Liste.</translation>
    </message>
    <message>
        <source>Its values must be text. Put a name with dots in quotes.</source>
        <translation>Die Werte müssen Text sein. Setzen Sie Namen mit Punkten in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Another connection is named &quot;%1&quot;. Choose another name.</source>
        <translation>Eine andere Verbindung heißt bereits „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>It is larger than 8 MiB, which no configuration is. Check the path.</source>
        <translation>Die Datei ist größer als 8 MiB und damit keine Konfiguration. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>A label, unique in the file. Changing it keeps the history if the watch has an ID.</source>
        <translation>Eine in der Datei eindeutige Bezeichnung. Beim Ändern bleibt der Verlauf erhalten, wenn die Überwachung eine ID hat.</translation>
    </message>
    <message>
        <source>Names the saved state: letters, digits, _ and -, at most 128. The name stands in when it is not set. A new ID starts a new history.</source>
        <translation>Benennt den gespeicherten Zustand: Buchstaben, Ziffern, _ und -, höchstens 128. Ohne Angabe gilt der Name. Eine neue ID beginnt einen neuen Verlauf.</translation>
    </message>
    <message>
        <source>Whether the watch starts with the others.</source>
        <translation>Ob die Überwachung mit den anderen startet.</translation>
    </message>
    <message>
        <source>The folder to watch: a path, a file: URI or sftp://user@host:port/path. With a connection, a path there.</source>
        <translation>Der zu überwachende Ordner: ein Pfad, ein file:-URI oder sftp://user@host:port/path. Mit einer Verbindung ein dortiger Pfad.</translation>
    </message>
    <message>
        <source>The name of the connection through which the folder is reached.</source>
        <translation>Der Name der Verbindung, über die der Ordner erreicht wird.</translation>
    </message>
    <message>
        <source>Where the saved state lives: outside the watched folder, on a local disk. By default $XDG_STATE_HOME/watchpost.</source>
        <translation>Der Ort des gespeicherten Zustands: außerhalb des überwachten Ordners, auf einem lokalen Datenträger. Standard ist $XDG_STATE_HOME/watchpost.</translation>
    </message>
    <message>
        <source>How patterns are read. In a wildcard, * is any text and ? is one character. Either kind must match the whole file name.</source>
        <translation>Wie Muster gelesen werden. Bei Platzhaltern steht * für beliebigen Text und ? für ein Zeichen. Beide Arten müssen zum ganzen Dateinamen passen.</translation>
    </message>
    <message>
        <source>Only files whose name matches one of these patterns. Empty includes all.</source>
        <translation>Nur Dateien, deren Name zu einem dieser Muster passt. Leer schließt alle ein.</translation>
    </message>
    <message>
        <source>Never files whose name matches one of these patterns, even if they are included.</source>
        <translation>Nie Dateien, deren Name zu einem dieser Muster passt, auch wenn sie eingeschlossen sind.</translation>
    </message>
    <message>
        <source>Patterns match capital and small letters alike.</source>
        <translation>Muster unterscheiden nicht zwischen Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Folders whose name matches one of these patterns are never entered.</source>
        <translation>Ordner, deren Name zu einem dieser Muster passt, werden nie durchsucht.</translation>
    </message>
    <message>
        <source>Passes over files named .*, ~$*, *.tmp, *.part, *.filepart, *.partial and *.crdownload.</source>
        <translation>Übergeht Dateien namens .*, ~$*, *.tmp, *.part, *.filepart, *.partial und *.crdownload.</translation>
    </message>
    <message>
        <source>Also watches every folder below this one.</source>
        <translation>Überwacht auch alle Ordner unterhalb dieses Ordners.</translation>
    </message>
    <message>
        <source>Which changes give an event. The others are recorded, and counted as suppressed.</source>
        <translation>Welche Änderungen ein Ereignis auslösen. Die übrigen werden erfasst und als unterdrückt gezählt.</translation>
    </message>
    <message>
        <source>What happens to the files already there when there is no saved state. EMIT_EXISTING processes them; the other two pass over them.</source>
        <translation>Was mit vorhandenen Dateien geschieht, wenn es keinen gespeicherten Zustand gibt. EMIT_EXISTING verarbeitet sie; die beiden anderen Werte übergehen sie.</translation>
    </message>
    <message>
        <source>How changes are noticed. AUTO uses the kernel&apos;s notifications on local disks, and polls elsewhere. NATIVE fails where it would have to poll.</source>
        <translation>Wie Änderungen erkannt werden. AUTO nutzt auf lokalen Datenträgern Kernel-Benachrichtigungen und fragt sonst regelmäßig ab. NATIVE schlägt fehl, wo abgefragt werden müsste.</translation>
    </message>
    <message>
        <source>The pause between scans when polling, and before a failed scan is tried again.</source>
        <translation>Die Pause zwischen Suchläufen beim Abfragen und vor der Wiederholung eines fehlgeschlagenen Suchlaufs.</translation>
    </message>
    <message>
        <source>The pause between the full scans that back up the kernel&apos;s notifications.</source>
        <translation>Die Pause zwischen den vollständigen Suchläufen, die die Kernel-Benachrichtigungen absichern.</translation>
    </message>
    <message>
        <source>How many notifications may wait. Beyond that, a full scan takes their place.</source>
        <translation>Wie viele Benachrichtigungen warten dürfen. Darüber hinaus ersetzt sie ein vollständiger Suchlauf.</translation>
    </message>
    <message>
        <source>How many folders are listed at once. 0 is automatic; 1 keeps all listing on the watch&apos;s own thread.</source>
        <translation>Wie viele Ordner gleichzeitig aufgelistet werden. 0 ist automatisch; bei 1 geschieht alles im eigenen Thread der Überwachung.</translation>
    </message>
    <message>
        <source>The watch fails, losing nothing, beyond this many files, waiting files or folders.</source>
        <translation>Bei mehr Dateien, wartenden Dateien oder Ordnern schlägt die Überwachung fehl, ohne etwas zu verlieren.</translation>
    </message>
    <message>
        <source>Waits until a file&apos;s size and time have stopped changing.</source>
        <translation>Wartet, bis sich Größe und Zeit einer Datei nicht mehr ändern.</translation>
    </message>
    <message>
        <source>How old a file must be before it is ready.</source>
        <translation>Wie alt eine Datei sein muss, bis sie bereit ist.</translation>
    </message>
    <message>
        <source>How many looks after the first must find the file unchanged.</source>
        <translation>Wie viele Prüfungen nach der ersten die Datei unverändert vorfinden müssen.</translation>
    </message>
    <message>
        <source>The least time between those looks.</source>
        <translation>Der Mindestabstand zwischen diesen Prüfungen.</translation>
    </message>
    <message>
        <source>Whether age counts from the file&apos;s own time, or from when this version was first seen. Choose OBSERVED if the writer&apos;s clock may be wrong.</source>
        <translation>Ob das Alter ab dem Zeitstempel der Datei zählt oder ab der ersten Sichtung dieser Version. Wählen Sie OBSERVED, wenn die Uhr des Absenders falsch gehen könnte.</translation>
    </message>
    <message>
        <source>Files with fewer bytes wait, such as a scanner&apos;s empty placeholders.</source>
        <translation>Dateien mit weniger Bytes warten, etwa die leeren Platzhalterdateien eines Scanners.</translation>
    </message>
    <message>
        <source>METADATA compares size and time. CONTENT also reads local files, and sees a change that keeps both.</source>
        <translation>METADATA vergleicht Größe und Zeit. CONTENT liest lokale Dateien zusätzlich und erkennt auch Änderungen, bei denen beides gleich bleibt.</translation>
    </message>
    <message>
        <source>Asks for approval when one scan misses more than this many files, and over half of all. 0 never asks.</source>
        <translation>Verlangt eine Bestätigung, wenn in einem Suchlauf mehr als so viele Dateien und über die Hälfte aller fehlen. 0 fragt nie.</translation>
    </message>
    <message>
        <source>How often the list of known files is saved if it changed. Nothing is lost in between.</source>
        <translation>Wie oft die Liste der bekannten Dateien bei Änderungen gespeichert wird. Dazwischen geht nichts verloren.</translation>
    </message>
    <message>
        <source>Saves and ends after this long, such as 30m or 1.5h.</source>
        <translation>Speichert und endet nach dieser Dauer, etwa 30m oder 1.5h.</translation>
    </message>
    <message>
        <source>With this many events undelivered, failed ones included, ready files wait. Nothing is dropped.</source>
        <translation>Bei so vielen nicht zugestellten Ereignissen, einschließlich fehlgeschlagener, warten bereite Dateien. Nichts wird verworfen.</translation>
    </message>
    <message>
        <source>How long finished events and batches are kept.</source>
        <translation>Wie lange abgeschlossene Ereignisse und Stapel aufbewahrt werden.</translation>
    </message>
    <message>
        <source>Raises an alert when no file has arrived for this long.</source>
        <translation>Löst einen Alarm aus, wenn so lange keine Datei eingegangen ist.</translation>
    </message>
    <message>
        <source>How often the counters are logged. 0 logs them only at the stop.</source>
        <translation>Wie oft die Zähler protokolliert werden. Bei 0 nur beim Stoppen.</translation>
    </message>
    <message>
        <source>Warns of a scan, look-up or save that takes longer. 0 never warns.</source>
        <translation>Warnt, wenn ein Suchlauf, Dateizugriff oder Speichervorgang länger dauert. 0 warnt nie.</translation>
    </message>
    <message>
        <source>How many files go through the actions at a time. Events of one file keep their order.</source>
        <translation>Wie viele Dateien die Aktionen gleichzeitig durchlaufen. Ereignisse einer Datei behalten ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>How often an event is tried, in all, before it goes to the failed list.</source>
        <translation>Wie oft ein Ereignis insgesamt versucht wird, bevor es als fehlgeschlagen gilt.</translation>
    </message>
    <message>
        <source>The pause before the first retry. It doubles each time, up to 5 minutes.</source>
        <translation>Die Pause vor der ersten Wiederholung. Sie verdoppelt sich jedes Mal, bis zu 5 Minuten.</translation>
    </message>
    <message>
        <source>How long a stop waits for running actions. Those that it ends run again at the next start.</source>
        <translation>Wie lange beim Stoppen auf laufende Aktionen gewartet wird. Abgebrochene laufen beim nächsten Start erneut.</translation>
    </message>
    <message>
        <source>What the step does.</source>
        <translation>Was der Schritt tut.</translation>
    </message>
    <message>
        <source>The program and its arguments, one by one. No shell reads them.</source>
        <translation>Das Programm und seine Argumente, jeweils einzeln. Keine Shell wertet sie aus.</translation>
    </message>
    <message>
        <source>The folder in which it runs. By default, the configuration file&apos;s.</source>
        <translation>Der Ordner, in dem es läuft. Standardmäßig der Ordner der Konfigurationsdatei.</translation>
    </message>
    <message>
        <source>Further environment variables. Each event field also comes as WATCHPOST_FIELD.</source>
        <translation>Weitere Umgebungsvariablen. Jedes Ereignisfeld wird auch als WATCHPOST_FIELD übergeben.</translation>
    </message>
    <message>
        <source>What the program reads: the event as JSON, the file&apos;s content, or nothing.</source>
        <translation>Was das Programm liest: das Ereignis als JSON, den Dateiinhalt oder nichts.</translation>
    </message>
    <message>
        <source>Exit codes that mean the receiver is down. Deliveries pause, and no attempt is used up.</source>
        <translation>Exit-Codes, die einen Ausfall des Empfängers bedeuten. Zustellungen pausieren, und kein Versuch wird verbraucht.</translation>
    </message>
    <message>
        <source>Exit codes that fail the event at once, with no retry.</source>
        <translation>Exit-Codes, bei denen das Ereignis sofort und ohne Wiederholung fehlschlägt.</translation>
    </message>
    <message>
        <source>The receiver&apos;s address: http:// or https:// for a webhook, nats:// or tls:// for NATS.</source>
        <translation>Die Adresse des Empfängers: http:// oder https:// für einen Webhook, nats:// oder tls:// für NATS.</translation>
    </message>
    <message>
        <source>Further HTTP headers.</source>
        <translation>Weitere HTTP-Header.</translation>
    </message>
    <message>
        <source>Where the signing key or the broker&apos;s credentials are kept: env:NAME, file:PATH or keychain.</source>
        <translation>Wo der Signaturschlüssel oder die Zugangsdaten des Brokers liegen: env:NAME, file:PATH oder keychain.</translation>
    </message>
    <message>
        <source>The file that gets a line for each event.</source>
        <translation>Die Datei, die für jedes Ereignis eine Zeile erhält.</translation>
    </message>
    <message>
        <source>How that line is written.</source>
        <translation>Wie diese Zeile geschrieben wird.</translation>
    </message>
    <message>
        <source>The time of day by which the files are due, such as 07:30.</source>
        <translation>Die Uhrzeit, zu der die Dateien fällig sind, etwa 07:30.</translation>
    </message>
    <message>
        <source>The days of the week on which they are due.</source>
        <translation>Die Wochentage, an denen sie fällig sind.</translation>
    </message>
    <message>
        <source>The group&apos;s name, which also names its saved state.</source>
        <translation>Der Name der Gruppe, der auch ihren gespeicherten Zustand benennt.</translation>
    </message>
    <message>
        <source>The watches, in the order in which they load. A watch belongs to one group at most.</source>
        <translation>Die Überwachungen in Ladereihenfolge. Eine Überwachung gehört zu höchstens einer Gruppe.</translation>
    </message>
    <message>
        <source>BATCH collects events and delivers them topic by topic. PARALLEL delivers each at once, in no set order.</source>
        <translation>BATCH sammelt Ereignisse und stellt sie Thema für Thema zu. PARALLEL stellt jedes sofort zu, ohne feste Reihenfolge.</translation>
    </message>
    <message>
        <source>The polling interval of topics that set none of their own. 0 means at once, at most 100 scans a second.</source>
        <translation>Das Abfrageintervall für Themen ohne eigenes. 0 bedeutet sofort, höchstens 100 Suchläufe pro Sekunde.</translation>
    </message>
    <message>
        <source>A batch stays open at least this long after its first event.</source>
        <translation>Ein Stapel bleibt nach seinem ersten Ereignis mindestens so lange offen.</translation>
    </message>
    <message>
        <source>Each further event keeps the batch open for this long.</source>
        <translation>Jedes weitere Ereignis hält den Stapel so lange offen.</translation>
    </message>
    <message>
        <source>A batch closes this long after its first event at the latest, unless a required topic is missing.</source>
        <translation>Ein Stapel schließt spätestens so lange nach seinem ersten Ereignis, sofern kein erforderliches Thema fehlt.</translation>
    </message>
    <message>
        <source>Topics without which a batch does not go, however long that takes.</source>
        <translation>Themen, ohne die ein Stapel nicht zugestellt wird, wie lange es auch dauert.</translation>
    </message>
    <message>
        <source>A regular expression with one capture, searched in file names, such as a business date. Each value has its own batches.</source>
        <translation>Ein regulärer Ausdruck mit einer Erfassungsgruppe, der in Dateinamen gesucht wird, etwa ein Geschäftsdatum. Jeder Wert hat eigene Stapel.</translation>
    </message>
    <message>
        <source>Where the group&apos;s batches are recorded. By default, the first topic&apos;s state folder.</source>
        <translation>Wo die Stapel der Gruppe aufgezeichnet werden. Standardmäßig im Zustandsordner des ersten Themas.</translation>
    </message>
    <message>
        <source>The server&apos;s name or address.</source>
        <translation>Der Name oder die Adresse des Servers.</translation>
    </message>
    <message>
        <source>A private key to log in with.</source>
        <translation>Ein privater Schlüssel für die Anmeldung.</translation>
    </message>
    <message>
        <source>The file of trusted host keys.</source>
        <translation>Die Datei der vertrauenswürdigen Hostschlüssel.</translation>
    </message>
    <message>
        <source>Where the password, or the key&apos;s passphrase, is kept: keychain, env:NAME or file:PATH.</source>
        <translation>Wo das Passwort oder die Passphrase des Schlüssels liegt: keychain, env:NAME oder file:PATH.</translation>
    </message>
    <message>
        <source>How long connecting and logging in may take.</source>
        <translation>Wie lange Verbindungsaufbau und Anmeldung dauern dürfen.</translation>
    </message>
    <message>
        <source>How long the server may stay silent.</source>
        <translation>Wie lange eine Antwort des Servers ausbleiben darf.</translation>
    </message>
    <message>
        <source>The remote&apos;s name in rclone&apos;s configuration, such as partner:</source>
        <translation>Der Name des Remotes in der Konfiguration von rclone, etwa partner:</translation>
    </message>
    <message>
        <source>Another configuration file than rclone&apos;s usual one.</source>
        <translation>Eine andere Konfigurationsdatei als die übliche von rclone.</translation>
    </message>
    <message>
        <source>A {field} inside a shell script lets a file&apos;s name run as code. Pass it as an argument: [&quot;sh&quot;, &quot;-c&quot;, &quot;load \&quot;$1\&quot;&quot;, &quot;sh&quot;, &quot;{filename}&quot;].</source>
        <translation>Ein {field} in einem Shell-Skript erlaubt es, einen Dateinamen als Code auszuführen. Übergeben Sie es als Argument: [&quot;sh&quot;, &quot;-c&quot;, &quot;load \&quot;$1\&quot;&quot;, &quot;sh&quot;, &quot;{filename}&quot;].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable. Use letters, digits and _.</source>
        <translation>„%1“ ist kein gültiger Variablenname. Verwenden Sie Buchstaben, Ziffern und _.</translation>
    </message>
    <message>
        <source>This step is not about one file. Choose EVENT or NONE.</source>
        <translation>Dieser Schritt betrifft keine einzelne Datei. Wählen Sie EVENT oder NONE.</translation>
    </message>
    <message>
        <source>This is not an address that the step can use. Start it with %1:// or %2://.</source>
        <translation>Diese Adresse kann der Schritt nicht verwenden. Beginnen Sie sie mit %1:// oder %2://.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid header. Keep spaces out of its name and line breaks out of its value.</source>
        <translation>„%1“ ist kein gültiger Header. Der Name darf keine Leerzeichen und der Wert keine Zeilenumbrüche enthalten.</translation>
    </message>
    <message>
        <source>The watched folder is already on this machine. Choose copy.</source>
        <translation>Der überwachte Ordner liegt bereits auf diesem Rechner. Wählen Sie copy.</translation>
    </message>
    <message>
        <source>A subject cannot hold spaces, * or &gt;. Write it like files.orders.</source>
        <translation>Ein Subject darf weder Leerzeichen noch * oder &gt; enthalten. Schreiben Sie es wie files.orders.</translation>
    </message>
    <message>
        <source>The file is on a server. Put a download step before this one.</source>
        <translation>Die Datei liegt auf einem Server. Setzen Sie einen download-Schritt vor diesen.</translation>
    </message>
    <message>
        <source>A password in a URL would reach logs and events. Remove it, and name where it is kept with &quot;secret&quot;.</source>
        <translation>Ein Passwort in einer URL würde in Protokolle und Ereignisse gelangen. Entfernen Sie es und geben Sie mit &quot;secret&quot; an, wo es liegt.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Write each one as a table of its own, under [[%1.%2]].</source>
        <translation>Schreiben Sie jeden Eintrag als eigene Tabelle unter [[%1.%2]].</translation>
    </message>
    <message>
        <source>This is a value, not a table. Write it as key = value.</source>
        <translation>Dies ist ein Wert, keine Tabelle. Schreiben Sie ihn als key = value.</translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Diese Angabe ist erforderlich.</translation>
    </message>
    <message>
        <source>This does not go with type &quot;%1&quot;, only with %2. Remove it.</source>
        <translation>Dies passt nicht zum Typ &quot;%1&quot;, nur zu %2. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Secrets never go into this file: use secret = &quot;keychain&quot;, &quot;env:NAME&quot; or &quot;file:PATH&quot;.</source>
        <translation>Geheimnisse gehören nie in diese Datei: Verwenden Sie secret = &quot;keychain&quot;, &quot;env:NAME&quot; oder &quot;file:PATH&quot;.</translation>
    </message>
    <message>
        <source>It belongs to a watch: move it up, directly below its [[watch]] line.</source>
        <translation>Dies gehört zu einer Überwachung: Verschieben Sie es nach oben, direkt unter deren Zeile [[watch]].</translation>
    </message>
    <message>
        <source>&quot;watchpost-cli settings&quot; lists them all.</source>
        <translation>&quot;watchpost-cli settings&quot; listet alle auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false. Write one of those.</source>
        <translation>„%1“ ist weder true noch false. Geben Sie eines von beiden an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time. Write it like &quot;90s&quot;, &quot;30m&quot; or &quot;1.5h&quot;.</source>
        <translation>„%1“ ist keine Zeitdauer. Schreiben Sie sie wie &quot;90s&quot;, &quot;30m&quot; oder &quot;1.5h&quot;.</translation>
    </message>
    <message>
        <source>This must be on this machine. Write a local path.</source>
        <translation>Dies muss auf diesem Rechner liegen. Geben Sie einen lokalen Pfad an.</translation>
    </message>
    <message>
        <source>Write a list with one item for each argument, such as [&quot;gzip&quot;, &quot;{filename}&quot;].</source>
        <translation>Geben Sie eine Liste mit einem Eintrag je Argument an, etwa [&quot;gzip&quot;, &quot;{filename}&quot;].</translation>
    </message>
    <message>
        <source>Write a table, such as { NAME = &quot;value&quot; }.</source>
        <translation>Geben Sie eine Tabelle an, etwa { NAME = &quot;value&quot; }.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>Choose at least one of %1.</source>
        <translation>Wählen Sie mindestens einen der Werte %1.</translation>
    </message>
    <message>
        <source>This says where the secret is kept, never the secret itself. Write &quot;keychain&quot;, &quot;env:NAME&quot; or &quot;file:PATH&quot;.</source>
        <translation>Hier steht, wo das Geheimnis liegt, nie das Geheimnis selbst. Geben Sie &quot;keychain&quot;, &quot;env:NAME&quot; oder &quot;file:PATH&quot; an.</translation>
    </message>
    <message>
        <source>This takes one plain value here. Write it as text in quotes, a number, or true or false.</source>
        <translation>Hier wird ein einfacher Wert erwartet: Text in Anführungszeichen, eine Zahl, true oder false.</translation>
    </message>
    <message>
        <source>It holds a NUL character. Remove it.</source>
        <translation>Der Wert enthält ein NUL-Zeichen. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>This must be a whole number. Write digits only, with no point or separators.</source>
        <translation>Dies muss eine ganze Zahl sein. Schreiben Sie nur Ziffern, ohne Punkt oder Trennzeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number. Write digits only, with no unit or separators.</source>
        <translation>„%1“ ist keine ganze Zahl. Schreiben Sie nur Ziffern, ohne Einheit oder Trennzeichen.</translation>
    </message>
    <message>
        <source>%1 is out of range. Choose from %2 to %3.</source>
        <translation>%1 liegt außerhalb des gültigen Bereichs. Wählen Sie einen Wert von %2 bis %3.</translation>
    </message>
    <message>
        <source>A &quot;${&quot; has no closing &quot;}&quot;. For a literal &quot;${&quot;, write &quot;$${&quot;.</source>
        <translation>Zu einem &quot;${&quot; fehlt das schließende &quot;}&quot;. Schreiben Sie &quot;$${&quot; für ein wörtliches &quot;${&quot;.</translation>
    </message>
    <message>
        <source>Its variables expand to too much text. Use fewer inside each other.</source>
        <translation>Die Variablen ergeben zu viel Text. Verschachteln Sie weniger davon.</translation>
    </message>
    <message>
        <source>The variable %1 is defined by itself. Give it a value.</source>
        <translation>Die Variable %1 ist durch sich selbst definiert. Geben Sie ihr einen Wert.</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Add it to [variables] or the environment, or write &quot;$${&quot; for a literal &quot;${&quot;.</source>
        <translation>Die Variable %1 ist nicht gesetzt. Fügen Sie sie zu [variables] oder zur Umgebung hinzu oder schreiben Sie &quot;$${&quot; für ein wörtliches &quot;${&quot;.</translation>
    </message>
    <message>
        <source>For patterns like *.csv, set pattern_syntax = &quot;WILDCARD&quot;.</source>
        <translation>Setzen Sie für Muster wie *.csv pattern_syntax = &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can never match: patterns see one name, without its folder.</source>
        <translation>„%1“ kann nie passen: Muster gelten für einen Namen ohne seinen Ordner.</translation>
    </message>
    <message>
        <source>It is not set, so patterns are regular expressions. Set it to &quot;REGEXP&quot; or &quot;WILDCARD&quot;.</source>
        <translation>Der Wert ist nicht gesetzt, daher sind Muster reguläre Ausdrücke. Setzen Sie ihn auf &quot;REGEXP&quot; oder &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>A marker is one name beside the file. Write it like &quot;{short_filename}.done&quot;, &quot;{stem}.ok&quot; or &quot;_SUCCESS&quot;.</source>
        <translation>Eine Markierungsdatei ist ein einzelner Name neben der Datei. Schreiben Sie ihn wie &quot;{short_filename}.done&quot;, &quot;{stem}.ok&quot; oder &quot;_SUCCESS&quot;.</translation>
    </message>
    <message>
        <source>This address has no valid host. Write it like sftp://user@host:22/path.</source>
        <translation>Diese Adresse hat keinen gültigen Host. Schreiben Sie sie wie sftp://user@host:22/path.</translation>
    </message>
    <message>
        <source>No [[connection]] is named &quot;%1&quot;.</source>
        <translation>Keine [[connection]] heißt „%1“.</translation>
    </message>
    <message>
        <source>With a connection, write just the path on the server.</source>
        <translation>Geben Sie bei einer Verbindung nur den Pfad auf dem Server an.</translation>
    </message>
    <message>
        <source>Write a path, file:///path or sftp://user@host/path. Other servers are reached through an rclone [[connection]].</source>
        <translation>Geben Sie einen Pfad, file:///path oder sftp://user@host/path an. Andere Server werden über eine [[connection]] mit rclone erreicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day. Write it like &quot;07:30&quot;, on the 24-hour clock.</source>
        <translation>„%1“ ist keine Uhrzeit. Schreiben Sie sie wie &quot;07:30&quot;, im 24-Stunden-Format.</translation>
    </message>
    <message>
        <source>Another watch is named &quot;%1&quot;. Choose another name.</source>
        <translation>Eine andere Überwachung heißt bereits „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id. Use up to 128 letters, digits, _ and -, starting with a letter or digit.</source>
        <translation>„%1“ ist als id nicht zulässig. Verwenden Sie bis zu 128 Buchstaben, Ziffern, _ und -, beginnend mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; cannot serve as the id. Add an id of up to 128 letters, digits, _ and -.</source>
        <translation>Der Name „%1“ kann nicht als id dienen. Ergänzen Sie eine id aus bis zu 128 Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>Another watch has the id &quot;%1&quot;, and they would share one history. Choose another.</source>
        <translation>Eine andere Überwachung hat die id „%1“; beide würden sich einen Verlauf teilen. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>A server sends no notifications. Choose AUTO or POLLING.</source>
        <translation>Ein Server sendet keine Benachrichtigungen. Wählen Sie AUTO oder POLLING.</translation>
    </message>
    <message>
        <source>CONTENT works on local folders only. Choose METADATA.</source>
        <translation>CONTENT funktioniert nur mit lokalen Ordnern. Wählen Sie METADATA.</translation>
    </message>
    <message>
        <source>No JetStream stream at %1 takes the subject %2. Create one.</source>
        <translation>Kein JetStream-Stream auf %1 nimmt das Subject %2 an. Legen Sie einen an.</translation>
    </message>
    <message>
        <source>%1 did not accept the event: %2. Check the stream.</source>
        <translation>%1 hat das Ereignis nicht angenommen: %2. Prüfen Sie den Stream.</translation>
    </message>
    <message>
        <source>%1 is no longer there. Put it back and retry, or discard the event.</source>
        <translation>%1 ist nicht mehr vorhanden. Legen Sie die Datei zurück und wiederholen Sie das Ereignis, oder verwerfen Sie es.</translation>
    </message>
    <message>
        <source>The server sent %1 bytes of %2, but lists %3. Nothing was kept.</source>
        <translation>Der Server hat %1 Bytes von %2 gesendet, gibt aber %3 an. Es wurde nichts behalten.</translation>
    </message>
    <message>
        <source>The step timed out after %1. Raise timeout_ms if it needs longer.</source>
        <translation>Der Schritt wurde nach %1 abgebrochen. Erhöhen Sie timeout_ms, wenn er länger braucht.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2. Redirects are not followed: set url to the final address.</source>
        <translation>%1 antwortete mit HTTP %2. Weiterleitungen werden nicht verfolgt: Setzen Sie url auf die endgültige Adresse.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2. Check the receiver.</source>
        <translation>%1 antwortete mit HTTP %2. Prüfen Sie den Empfänger.</translation>
    </message>
    <message>
        <source>Events cannot be written: %1. They stay undelivered, and come at the next start.</source>
        <translation>Ereignisse können nicht geschrieben werden: %1. Sie bleiben unzugestellt und folgen beim nächsten Start.</translation>
    </message>
    <message>
        <source>Events cannot be written: %1. Their actions still run.</source>
        <translation>Ereignisse können nicht geschrieben werden: %1. Ihre Aktionen laufen dennoch.</translation>
    </message>
    <message>
        <source>Left waiting: &quot;%1&quot;. %2</source>
        <translation>Wartet weiterhin: „%1“. %2</translation>
    </message>
    <message>
        <source>It waits for an earlier event of this file. If that has failed, retry or discard it.</source>
        <translation>Es wartet auf ein früheres Ereignis dieser Datei. Ist dieses fehlgeschlagen, wiederholen oder verwerfen Sie es.</translation>
    </message>
    <message>
        <source>A discarded move of &quot;%1&quot; must be undone first, and its folder or server is away.</source>
        <translation>Ein verworfenes Verschieben von „%1“ muss erst rückgängig gemacht werden, und der Ordner oder Server ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>It could not be moved to failed_dir: %1</source>
        <translation>Die Datei konnte nicht nach failed_dir verschoben werden: %1</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 for &quot;%3&quot; failed, and the next is in %4: %5</source>
        <translation>Versuch %1 von %2 für „%3“ ist fehlgeschlagen, der nächste folgt in %4: %5</translation>
    </message>
    <message>
        <source>Deliveries are paused until the receiver is back; nothing is lost. %1</source>
        <translation>Zustellungen pausieren, bis der Empfänger wieder erreichbar ist; nichts geht verloren. %1</translation>
    </message>
    <message>
        <source>Known files are missing in a way that looks like an unmounted share or an accident: %1, such as &quot;%2&quot;. Their deletion is held. Bring them back, or approve or reject the deletions.</source>
        <translation>Bekannte Dateien fehlen, was auf eine ausgehängte Freigabe oder ein Versehen hindeutet: %1, etwa „%2“. Ihre Löschung wird zurückgehalten. Stellen Sie sie wieder her oder bestätigen Sie die Löschungen bzw. lehnen Sie sie ab.</translation>
    </message>
    <message>
        <source>The folder was on a network mount and no longer is. Mount it again, or approve the deletions to accept the change.</source>
        <translation>Der Ordner lag auf einem Netzlaufwerk, jetzt nicht mehr. Hängen Sie es wieder ein oder bestätigen Sie die Löschungen, um die Änderung anzunehmen.</translation>
    </message>
    <message>
        <source>the folder itself changed</source>
        <translation>sich der Ordner selbst geändert hat</translation>
    </message>
    <message>
        <source>Scanning now, because %1.</source>
        <translation>Suchlauf startet, weil %1.</translation>
    </message>
    <message>
        <source>The watch keeps its state and tries again.</source>
        <translation>Die Überwachung behält ihren Zustand und versucht es erneut.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2. Check its permissions.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden: %2. Prüfen Sie seine Berechtigungen.</translation>
    </message>
    <message>
        <source>Its files are not in the baseline, and will come as CREATED once it can be read.</source>
        <translation>Seine Dateien sind nicht im Ausgangsbestand und werden als CREATED gemeldet, sobald er lesbar ist.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2. Nothing below it is reported until it can.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden: %2. Bis er lesbar ist, wird nichts daraus gemeldet.</translation>
    </message>
    <message>
        <source>There are more than %1 files or folders, the limit that maximum_entries sets. Nothing is lost. Raise maximum_entries, or move files away.</source>
        <translation>Es gibt mehr als %1 Dateien oder Ordner, die Grenze von maximum_entries. Nichts geht verloren. Erhöhen Sie maximum_entries oder lagern Sie Dateien aus.</translation>
    </message>
    <message>
        <source>%1 is on a network or FUSE mount, where the strategy NATIVE would miss changes. Choose AUTO or POLLING.</source>
        <translation>%1 liegt auf einem Netz- oder FUSE-Laufwerk, wo die Strategie NATIVE Änderungen übersehen würde. Wählen Sie AUTO oder POLLING.</translation>
    </message>
    <message>
        <source>%1 is on a network or FUSE mount, so the watch polls.</source>
        <translation>%1 liegt auf einem Netz- oder FUSE-Laufwerk, daher fragt die Überwachung regelmäßig ab.</translation>
    </message>
    <message>
        <source>there were too many notifications</source>
        <translation>es zu viele Benachrichtigungen gab</translation>
    </message>
    <message>
        <source>Until then, and a restart, the watch polls.</source>
        <translation>Bis dahin und bis zu einem Neustart fragt die Überwachung regelmäßig ab.</translation>
    </message>
    <message>
        <source>It cannot be looked at: %1. It is tried again; check its permissions.</source>
        <translation>Die Datei kann nicht geprüft werden: %1. Es wird erneut versucht; prüfen Sie ihre Berechtigungen.</translation>
    </message>
    <message>
        <source>Its date, %1, lies in the future, so it waits for another %2. If the writer&apos;s clock is wrong, set age_from = &quot;OBSERVED&quot;.</source>
        <translation>Das Datum der Datei, %1, liegt in der Zukunft, daher wartet sie noch %2. Falls die Uhr des Absenders falsch geht, setzen Sie age_from = &quot;OBSERVED&quot;.</translation>
    </message>
    <message>
        <source>It must be %1 old (minimum_age_ms), and will be in %2.</source>
        <translation>Die Datei muss %1 alt sein (minimum_age_ms); das ist sie in %2.</translation>
    </message>
    <message>
        <source>It is ready, but maximum_undelivered (%1) is reached. It will come when earlier events are delivered or discarded.</source>
        <translation>Die Datei ist bereit, aber maximum_undelivered (%1) ist erreicht. Sie wird gemeldet, sobald frühere Ereignisse zugestellt oder verworfen sind.</translation>
    </message>
    <message>
        <source>It seems to be gone. One more look will confirm that.</source>
        <translation>Die Datei scheint verschwunden zu sein. Eine weitere Prüfung wird das bestätigen.</translation>
    </message>
    <message>
        <source>Its content is being read.</source>
        <translation>Der Inhalt der Datei wird gelesen.</translation>
    </message>
    <message>
        <source>It gets one more look, and is then ready.</source>
        <translation>Die Datei wird noch einmal geprüft und ist dann bereit.</translation>
    </message>
    <message>
        <source>It has passed %1 of %2 stability checks, %3 apart. Any change starts them again.</source>
        <translation>Die Datei hat %1 von %2 Stabilitätsprüfungen im Abstand von %3 bestanden. Bei jeder Änderung beginnen sie von vorn.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; grew after its CREATED event.</source>
        <translation>„%1“ ist nach dem CREATED-Ereignis gewachsen.</translation>
    </message>
    <message>
        <source>A writer paused for about %1. With wait_until_stable, stability_interval_ms = %2 would have covered that.</source>
        <translation>Ein Schreibvorgang pausierte etwa %1. Mit wait_until_stable hätte stability_interval_ms = %2 das abgedeckt.</translation>
    </message>
    <message>
        <source>Batch %1 is done.</source>
        <translation>Stapel %1 ist abgeschlossen.</translation>
    </message>
    <message>
        <source>The batch waits for a file of the required topic %1. Supply it, or release the batch.</source>
        <translation>Der Stapel wartet auf eine Datei des erforderlichen Themas %1. Liefern Sie sie oder geben Sie den Stapel frei.</translation>
    </message>
    <message>
        <source>Batch %1 is closed: %2.</source>
        <translation>Stapel %1 ist geschlossen: %2.</translation>
    </message>
    <message>
        <source>Everything is kept for the next run.</source>
        <translation>Alles bleibt für den nächsten Lauf erhalten.</translation>
    </message>
    <message>
        <source>The topic %1 is disabled, or has failed as the log says.</source>
        <translation>Das Thema %1 ist deaktiviert oder fehlgeschlagen; siehe Protokoll.</translation>
    </message>
    <message>
        <source>The batches are paused, because the topic %1 is not running. Start it.</source>
        <translation>Die Stapel pausieren, weil das Thema %1 nicht läuft. Starten Sie es.</translation>
    </message>
    <message>
        <source>A batch has stopped, and later ones wait for retry or discard. It failed in %1</source>
        <translation>Ein Stapel wurde angehalten, spätere warten auf retry oder discard. Der Fehler trat auf in %1</translation>
    </message>
    <message>
        <source>A batch closed at batch_max_delay_ms without &quot;%1&quot;, which is still arriving in the topic %2. It will go in a later batch.</source>
        <translation>Ein Stapel wurde bei batch_max_delay_ms ohne die Datei „%1“ geschlossen, die im Thema %2 noch eingeht. Sie kommt in einen späteren Stapel.</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>Suchlauf</translation>
    </message>
    <message>
        <source>look-up</source>
        <translation>Dateizugriff</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>A slow %1 has ended after %2.</source>
        <translation>Ein langsamer %1 endete nach %2.</translation>
    </message>
    <message>
        <source>A %1 is still running after %2 (slow_operation_ms). Check the disk or the server; nothing is cancelled.</source>
        <translation>Ein %1 läuft nach %2 noch immer (slow_operation_ms). Prüfen Sie den Datenträger oder den Server; nichts wird abgebrochen.</translation>
    </message>
    <message>
        <source>It is already running: a process holds its lock, %1. Stop it first, in the window or with &quot;watchpost-cli stop&quot;.</source>
        <translation>Läuft bereits: Ein Prozess hält die Sperre, %1. Stoppen Sie ihn zuerst, im Fenster oder mit &quot;watchpost-cli stop&quot;.</translation>
    </message>
    <message>
        <source>The two processes did not understand each other. Run the same release in both.</source>
        <translation>Die beiden Prozesse konnten sich nicht verständigen. Verwenden Sie für beide dieselbe Version.</translation>
    </message>
    <message>
        <source>It is not running. Start it first.</source>
        <translation>Sie läuft nicht. Starten Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Permission denied for %1. Run this as the user that runs the watch.</source>
        <translation>Zugriff auf %1 verweigert. Führen Sie dies als der Benutzer aus, unter dem die Überwachung läuft.</translation>
    </message>
    <message>
        <source>Its process has not answered within %1. Check that it is not suspended.</source>
        <translation>Der Prozess hat nicht innerhalb von %1 geantwortet. Prüfen Sie, ob er angehalten ist.</translation>
    </message>
    <message>
        <source>The demo cannot start: %1. Set TMPDIR to a local folder that you can write to.</source>
        <translation>Die Demo kann nicht starten: %1. Setzen Sie TMPDIR auf einen lokalen Ordner mit Schreibrecht.</translation>
    </message>
    <message>
        <source>The open batch closes in %1.</source>
        <translation>Der offene Stapel schließt in %1.</translation>
    </message>
    <message>
        <source>It starts again in %1.</source>
        <translation>Neustart in %1.</translation>
    </message>
    <message>
        <source>The alert %1 is cleared.</source>
        <translation>Der Alarm %1 ist aufgehoben.</translation>
    </message>
    <message>
        <source>The receiver has been down for %1.</source>
        <translation>Der Empfänger ist seit %1 nicht erreichbar.</translation>
    </message>
    <message>
        <source>Files are left waiting, because maximum_undelivered (%1) is reached. Raise it, or retry or discard failed events.</source>
        <translation>Dateien warten weiterhin, weil maximum_undelivered (%1) erreicht ist. Erhöhen Sie den Wert, oder wiederholen oder verwerfen Sie fehlgeschlagene Ereignisse.</translation>
    </message>
    <message>
        <source>Further files left waiting: %1.</source>
        <translation>Weitere wartende Dateien: %1.</translation>
    </message>
    <message>
        <source>Scanned %1.</source>
        <translation>%1 wurde durchsucht.</translation>
    </message>
    <message>
        <source>Watching %1 with the kernel&apos;s notifications.</source>
        <translation>%1 wird mit Kernel-Benachrichtigungen überwacht.</translation>
    </message>
    <message>
        <source>Polling %1 every %2.</source>
        <translation>%1 wird alle %2 abgefragt.</translation>
    </message>
    <message>
        <source>the operator asked</source>
        <translation>der Bediener ihn angefordert hat</translation>
    </message>
    <message>
        <source>It is still starting. Try again in a moment.</source>
        <translation>Der Start läuft noch. Versuchen Sie es gleich erneut.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>Nie gelaufen</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>Needs recovery</source>
        <translation>Reparatur nötig</translation>
    </message>
    <message>
        <source>Its process has no configuration file to read again.</source>
        <translation>Der Prozess hat keine Konfigurationsdatei, die er neu einlesen könnte.</translation>
    </message>
    <message>
        <source>No file has arrived for %1 (alert_if_quiet_ms). Check the sender.</source>
        <translation>Seit %1 ist keine Datei eingegangen (alert_if_quiet_ms). Prüfen Sie den Absender.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>No process is running it. Start it with &quot;watchpost-cli run&quot;, or in the window.</source>
        <translation>Kein Prozess führt sie aus. Starten Sie sie mit &quot;watchpost-cli run&quot; oder im Fenster.</translation>
    </message>
    <message>
        <source>It has never run, so it knows no files or events. Start it first.</source>
        <translation>Die Überwachung lief noch nie und kennt daher keine Dateien oder Ereignisse. Starten Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Its saved state has vanished from %1. Bring that back, or start the watch by hand to begin anew.</source>
        <translation>Der gespeicherte Zustand ist aus %1 verschwunden. Stellen Sie ihn wieder her oder starten Sie die Überwachung von Hand, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Its %1 event waits for its turn in a batch of the group %2.</source>
        <translation>Das %1-Ereignis wartet in einem Stapel der Gruppe %2, bis es an der Reihe ist.</translation>
    </message>
    <message>
        <source>Its %1 event is recorded, and is being delivered or waits for its turn.</source>
        <translation>Das %1-Ereignis ist erfasst und wird gerade zugestellt oder wartet, bis es an der Reihe ist.</translation>
    </message>
    <message>
        <source>Its %1 event was discarded. Use redo to send the file again.</source>
        <translation>Das %1-Ereignis wurde verworfen. Mit redo senden Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>It would have given %1, but that is not among the watch&apos;s events. Use redo to send the file anyway.</source>
        <translation>Die Datei hätte %1 ausgelöst, doch das gehört nicht zu den Ereignissen der Überwachung. Mit redo senden Sie sie trotzdem.</translation>
    </message>
    <message>
        <source>It was moved to %1.</source>
        <translation>Die Datei wurde nach %1 verschoben.</translation>
    </message>
    <message>
        <source>The watch is not running; start it.</source>
        <translation>Die Überwachung läuft nicht; starten Sie sie.</translation>
    </message>
    <message>
        <source>It is a folder, a link, a pipe or a device. Only regular files give events.</source>
        <translation>Dies ist ein Ordner, ein Link, eine Pipe oder ein Gerät. Nur reguläre Dateien lösen Ereignisse aus.</translation>
    </message>
    <message>
        <source>There is no such file. It was found to be deleted at %1.</source>
        <translation>Diese Datei gibt es nicht. Ihre Löschung wurde am %1 festgestellt.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name; links below the watched folder are not followed.</source>
        <translation>Diese Datei gibt es nicht. Prüfen Sie den Namen; Links unterhalb des überwachten Ordners werden nicht verfolgt.</translation>
    </message>
    <message>
        <source>It is not below the watched folder, %1.</source>
        <translation>Die Datei liegt nicht unterhalb des überwachten Ordners %1.</translation>
    </message>
    <message>
        <source>It is missing, and its deletion is held. Bring it back, or approve or reject the deletions.</source>
        <translation>Die Datei fehlt, und ihre Löschung wird zurückgehalten. Stellen Sie sie wieder her oder bestätigen Sie die Löschungen bzw. lehnen Sie sie ab.</translation>
    </message>
    <message>
        <source>It was reported, and its event is no longer kept. Use redo to send the file again.</source>
        <translation>Die Datei wurde gemeldet, ihr Ereignis wird nicht mehr aufbewahrt. Mit redo senden Sie sie erneut.</translation>
    </message>
    <message>
        <source>It was already there at the first start, and has not changed. Use redo or reprocess to send it.</source>
        <translation>Die Datei war beim ersten Start schon vorhanden und ist unverändert. Senden Sie sie mit redo oder reprocess.</translation>
    </message>
    <message>
        <source>It is new or changed.</source>
        <translation>Die Datei ist neu oder geändert.</translation>
    </message>
    <message>
        <source>The next scan will find it; Scan now (rescan) brings that forward.</source>
        <translation>Der nächste Suchlauf findet sie; „Jetzt suchen“ (rescan) zieht ihn vor.</translation>
    </message>
    <message>
        <source>So that the account is not locked, the next try is in 15 minutes, or when you start or rescan the watch.</source>
        <translation>Damit das Konto nicht gesperrt wird, folgt der nächste Versuch in 15 Minuten oder wenn Sie die Überwachung oder einen Suchlauf starten.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2. Check the address, and that the server is running.</source>
        <translation>%1 ist nicht erreichbar: %2. Prüfen Sie die Adresse und ob der Server läuft.</translation>
    </message>
    <message>
        <source>Only SFTP connections have a host key.</source>
        <translation>Nur SFTP-Verbindungen haben einen Hostschlüssel.</translation>
    </message>
    <message>
        <source>The keychain is locked. Unlock it, or keep the secret in env:NAME or file:PATH.</source>
        <translation>Der Schlüsselbund ist gesperrt. Entsperren Sie ihn oder legen Sie das Geheimnis in env:NAME oder file:PATH ab.</translation>
    </message>
    <message>
        <source>No keychain is available (%1). Start one, or keep the secret in env:NAME or file:PATH.</source>
        <translation>Kein Schlüsselbund verfügbar (%1). Starten Sie einen oder legen Sie das Geheimnis in env:NAME oder file:PATH ab.</translation>
    </message>
    <message>
        <source>The keychain has no secret for %1. Store it with &quot;watchpost-cli connection set-secret&quot;, or in the window.</source>
        <translation>Der Schlüsselbund enthält kein Geheimnis für %1. Speichern Sie es mit &quot;watchpost-cli connection set-secret&quot; oder im Fenster.</translation>
    </message>
    <message>
        <source>The kernel allows no more folder watches. Raise the setting fs.inotify.max_user_watches.</source>
        <translation>Der Kernel erlaubt keine weiteren Ordnerüberwachungen. Erhöhen Sie die Einstellung fs.inotify.max_user_watches.</translation>
    </message>
    <message>
        <source>The kernel gives no notifications: %1. Raise the setting fs.inotify.max_user_instances.</source>
        <translation>Der Kernel liefert keine Benachrichtigungen: %1. Erhöhen Sie die Einstellung fs.inotify.max_user_instances.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be opened: %2. Check that it exists, is mounted and may be read.</source>
        <translation>Der Ordner %1 kann nicht geöffnet werden: %2. Prüfen Sie, ob er existiert, eingehängt und lesbar ist.</translation>
    </message>
    <message>
        <source>It changed while it was being read.</source>
        <translation>Die Datei hat sich während des Lesens geändert.</translation>
    </message>
    <message>
        <source>rclone is not installed. Install it with &quot;apt install rclone&quot; or from rclone.org, and put it on the PATH.</source>
        <translation>rclone ist nicht installiert. Installieren Sie es mit &quot;apt install rclone&quot; oder von rclone.org und nehmen Sie es in den PATH auf.</translation>
    </message>
    <message>
        <source>The secret cannot be read: %1. Check that file.</source>
        <translation>Das Geheimnis kann nicht gelesen werden: %1. Prüfen Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 holds no secret. Put the secret there.</source>
        <translation>%1 enthält kein Geheimnis. Legen Sie es dort ab.</translation>
    </message>
    <message>
        <source>Watchpost stores secrets only in the keychain. Set secret = &quot;keychain&quot; first.</source>
        <translation>Watchpost speichert Geheimnisse nur im Schlüsselbund. Setzen Sie zuerst secret = &quot;keychain&quot;.</translation>
    </message>
    <message>
        <source>The secret is empty, so nothing was stored.</source>
        <translation>Das Geheimnis ist leer, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>The trusted host keys cannot be read: %1. Check known_hosts.</source>
        <translation>Die vertrauenswürdigen Hostschlüssel können nicht gelesen werden: %1. Prüfen Sie known_hosts.</translation>
    </message>
    <message>
        <source>The host key of %1 (%2) is revoked in %3. Ask the server&apos;s owner for a new key.</source>
        <translation>Der Hostschlüssel von %1 (%2) ist in %3 widerrufen. Bitten Sie den Betreiber des Servers um einen neuen Schlüssel.</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown. Compare its fingerprint, %2, with the one from the server&apos;s owner, then trust it in the window or with &quot;watchpost-cli connection trust&quot;.</source>
        <translation>Der Hostschlüssel von %1 ist unbekannt. Vergleichen Sie seinen Fingerabdruck, %2, mit dem vom Betreiber des Servers und vertrauen Sie ihm dann im Fenster oder mit &quot;watchpost-cli connection trust&quot;.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed to %2. Someone may be posing as the server. If its owner confirms the new key, remove the old one from %3 with &quot;ssh-keygen -R&quot;.</source>
        <translation>Der Hostschlüssel von %1 hat sich zu %2 geändert. Möglicherweise gibt sich jemand als der Server aus. Wenn der Betreiber den neuen Schlüssel bestätigt, entfernen Sie den alten mit &quot;ssh-keygen -R&quot; aus %3.</translation>
    </message>
    <message>
        <source>The server refused (SFTP status %1)</source>
        <translation>Der Server hat abgelehnt (SFTP-Status %1)</translation>
    </message>
    <message>
        <source>The server does not tell the type, size or time of a file</source>
        <translation>Der Server nennt Typ, Größe oder Zeit einer Datei nicht</translation>
    </message>
    <message>
        <source>%1 rejected the login of %2. Check user, key_file and secret; it takes: %3.</source>
        <translation>%1 hat die Anmeldung von %2 abgelehnt. Prüfen Sie user, key_file und secret; der Server akzeptiert: %3.</translation>
    </message>
    <message>
        <source>The key %1 cannot be used: %2. Check key_file, and give its passphrase as the secret.</source>
        <translation>Der Schlüssel %1 kann nicht verwendet werden: %2. Prüfen Sie key_file und geben Sie die Passphrase als Geheimnis an.</translation>
    </message>
    <message>
        <source>it lists its files twice</source>
        <translation>er enthält die Dateiliste doppelt</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>er ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>the entry for %1 is invalid</source>
        <translation>der Eintrag für %1 ist ungültig</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>er ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is missing or invalid</source>
        <translation>&quot;%1&quot; fehlt oder ist ungültig</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged: %2. It was left as it is. Restore a backup (the .bak beside it, say), or clear the saved history.</source>
        <translation>Der Checkpoint %1 ist beschädigt: %2. Er blieb unverändert. Stellen Sie eine Sicherung wieder her (etwa die .bak daneben) oder löschen Sie den gespeicherten Verlauf.</translation>
    </message>
    <message>
        <source>%1 has the format version %2, which this release does not know. Update Watchpost, or restore a backup.</source>
        <translation>%1 hat die Formatversion %2, die diese Programmversion nicht kennt. Aktualisieren Sie Watchpost oder stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>it is empty, cut off or not JSON at byte %1</source>
        <translation>er ist leer, abgeschnitten oder bei Byte %1 kein JSON</translation>
    </message>
    <message>
        <source>it lists a file twice</source>
        <translation>er führt eine Datei doppelt auf</translation>
    </message>
    <message>
        <source>A change to the saved state was interrupted, as %1 shows. Restore a backup (the .bak beside it, say), or clear the saved history.</source>
        <translation>Eine Änderung am gespeicherten Zustand wurde unterbrochen, wie %1 zeigt. Stellen Sie eine Sicherung wieder her (etwa die .bak daneben) oder löschen Sie den gespeicherten Verlauf.</translation>
    </message>
    <message>
        <source>The ledger %1 is damaged (%2). Restore a backup, or clear the saved history.</source>
        <translation>Das Journal %1 ist beschädigt (%2). Stellen Sie eine Sicherung wieder her oder löschen Sie den gespeicherten Verlauf.</translation>
    </message>
    <message>
        <source>The ledger %1 cannot be used (%2). Check its permissions and those of its folder.</source>
        <translation>Das Journal %1 kann nicht verwendet werden (%2). Prüfen Sie seine Berechtigungen und die seines Ordners.</translation>
    </message>
    <message>
        <source>The ledger %1 cannot be written (%2). Nothing is lost. Check the space on its volume, and start again.</source>
        <translation>Das Journal %1 kann nicht geschrieben werden (%2). Nichts geht verloren. Prüfen Sie den Platz auf dem Datenträger und starten Sie erneut.</translation>
    </message>
    <message>
        <source>It holds no checkpoint of the Watch ID &quot;%1&quot;.</source>
        <translation>Sie enthält keinen Checkpoint der Überwachungs-ID „%1“.</translation>
    </message>
    <message>
        <source>Its checkpoint is damaged, cut off or of an unknown version.</source>
        <translation>Ihr Checkpoint ist beschädigt, abgeschnitten oder hat eine unbekannte Version.</translation>
    </message>
    <message>
        <source>It belongs to another watch: its Watch ID is &quot;%1&quot;, not &quot;%2&quot;.</source>
        <translation>Sie gehört zu einer anderen Überwachung: Ihre Überwachungs-ID ist „%1“, nicht „%2“.</translation>
    </message>
    <message>
        <source>Its ledger is damaged or does not fit its checkpoint; the .json in it can still be restored by itself.</source>
        <translation>Ihr Journal ist beschädigt oder passt nicht zum Checkpoint; die enthaltene .json lässt sich noch einzeln wiederherstellen.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>Sie existiert nicht.</translation>
    </message>
    <message>
        <source>The backup %1 cannot be used. %2 Nothing was changed. Choose another backup.</source>
        <translation>Die Sicherung %1 kann nicht verwendet werden. %2 Es wurde nichts geändert. Wählen Sie eine andere Sicherung.</translation>
    </message>
    <message>
        <source>The Watch ID &quot;%1&quot; has no saved state in %2. Start the watch once, or check its ID and state folder.</source>
        <translation>Die Überwachungs-ID „%1“ hat keinen gespeicherten Zustand in %2. Starten Sie die Überwachung einmal oder prüfen Sie ID und Zustandsordner.</translation>
    </message>
    <message>
        <source>The archive cannot be made (%1). Nothing was changed. Check the space and permissions of the state folder.</source>
        <translation>Das Archiv kann nicht erstellt werden (%1). Es wurde nichts geändert. Prüfen Sie Speicherplatz und Berechtigungen des Zustandsordners.</translation>
    </message>
    <message>
        <source>%1 exists and is not a backup. Choose another name.</source>
        <translation>%1 existiert und ist keine Sicherung. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The saved state already has the current format.</source>
        <translation>Der gespeicherte Zustand hat bereits das aktuelle Format.</translation>
    </message>
    <message>
        <source>There is no saved history to clear.</source>
        <translation>Es gibt keinen gespeicherten Verlauf zum Löschen.</translation>
    </message>
    <message>
        <source>The backup is in %1</source>
        <translation>Die Sicherung liegt in %1</translation>
    </message>
    <message>
        <source>The portable file cannot be written (%1). Choose another place for it.</source>
        <translation>Die portable Datei kann nicht geschrieben werden (%1). Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>A portable copy is in %1</source>
        <translation>Eine portable Kopie liegt in %1</translation>
    </message>
    <message>
        <source>The known files and the events of the Watch ID &quot;%1&quot; are removed.</source>
        <translation>Die bekannten Dateien und die Ereignisse der Überwachungs-ID „%1“ werden entfernt.</translation>
    </message>
    <message>
        <source>At the next start, every file in the folder is processed as new.</source>
        <translation>Beim nächsten Start wird jede Datei im Ordner als neu verarbeitet.</translation>
    </message>
    <message>
        <source>At the next start, the files in the folder are passed over as a new baseline.</source>
        <translation>Beim nächsten Start werden die Dateien im Ordner als neuer Ausgangsbestand übergangen.</translation>
    </message>
    <message>
        <source>Undelivered events that go with it: %1.</source>
        <translation>Nicht zugestellte Ereignisse, die mit entfernt werden: %1.</translation>
    </message>
    <message>
        <source>The ledger cannot be read, so its undelivered events cannot be counted.</source>
        <translation>Das Journal kann nicht gelesen werden, daher lassen sich die nicht zugestellten Ereignisse nicht zählen.</translation>
    </message>
    <message>
        <source>The saved history was cleared.</source>
        <translation>Der gespeicherte Verlauf wurde gelöscht.</translation>
    </message>
    <message>
        <source>The checkpoint is rewritten from schema %1 to schema %2. Known files, which stay as they are: %3.</source>
        <translation>Der Checkpoint wird von Schema %1 auf Schema %2 umgeschrieben. Bekannte Dateien, die unverändert bleiben: %3.</translation>
    </message>
    <message>
        <source>The saved state now has the current format.</source>
        <translation>Der gespeicherte Zustand hat jetzt das aktuelle Format.</translation>
    </message>
    <message>
        <source>The present state is first archived in %1, so Restore can undo this.</source>
        <translation>Der aktuelle Zustand wird zuvor in %1 archiviert, sodass „Wiederherstellen“ dies rückgängig machen kann.</translation>
    </message>
    <message>
        <source>The earlier state is archived in %1</source>
        <translation>Der frühere Zustand ist archiviert in %1</translation>
    </message>
    <message>
        <source>Enter a regular expression. To match every file, use .*</source>
        <translation>Geben Sie einen regulären Ausdruck ein. Für alle Dateien verwenden Sie .*</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2. Wildcards do not work here: for *.csv, write .*\.csv</source>
        <translation>„%1“ ist kein regulärer Ausdruck: %2. Platzhalter funktionieren hier nicht: Statt *.csv schreiben Sie .*\.csv</translation>
    </message>
    <message>
        <source>No known file matches. The expression must match the whole name, without its folder.</source>
        <translation>Keine bekannte Datei passt. Der Ausdruck muss zum ganzen Namen ohne Ordner passen.</translation>
    </message>
    <message>
        <source>Known files to forget: %1 of %2.</source>
        <translation>Bekannte Dateien, die vergessen werden: %1 von %2.</translation>
    </message>
    <message>
        <source>Those still present come again as CREATED events, with new event IDs.</source>
        <translation>Die noch vorhandenen werden erneut als CREATED-Ereignisse gemeldet, mit neuen Ereignis-IDs.</translation>
    </message>
    <message>
        <source>Warning: CREATED is turned off for this watch, so they will give no events.</source>
        <translation>Warnung: CREATED ist für diese Überwachung ausgeschaltet, daher lösen sie keine Ereignisse aus.</translation>
    </message>
    <message>
        <source>Files forgotten: %1. They come again when the watch runs.</source>
        <translation>Vergessene Dateien: %1. Sie werden erneut gemeldet, wenn die Überwachung läuft.</translation>
    </message>
    <message>
        <source>Undelivered events that come back with the backup: %1.</source>
        <translation>Nicht zugestellte Ereignisse, die mit der Sicherung zurückkehren: %1.</translation>
    </message>
    <message>
        <source>Undelivered events, which stay: %1.</source>
        <translation>Nicht zugestellte Ereignisse, die erhalten bleiben: %1.</translation>
    </message>
    <message>
        <source>Undelivered events in the backup, which come back only if you clear the saved history first: %1.</source>
        <translation>Nicht zugestellte Ereignisse in der Sicherung, die nur zurückkehren, wenn Sie zuerst den gespeicherten Verlauf löschen: %1.</translation>
    </message>
    <message>
        <source>The state goes back to generation %1. Known files afterwards: %2.</source>
        <translation>Der Zustand wird auf Generation %1 zurückgesetzt. Bekannte Dateien danach: %2.</translation>
    </message>
    <message>
        <source>The present state cannot be read, so there is nothing to compare. Files delivered since the backup come again.</source>
        <translation>Der aktuelle Zustand kann nicht gelesen werden, daher ist kein Vergleich möglich. Seit der Sicherung zugestellte Dateien werden erneut gemeldet.</translation>
    </message>
    <message>
        <source>Files that arrived or changed since, and come again: %1.</source>
        <translation>Seitdem eingegangene oder geänderte Dateien, die erneut gemeldet werden: %1.</translation>
    </message>
    <message>
        <source>Comes again: %1</source>
        <translation>Wird erneut gemeldet: %1</translation>
    </message>
    <message>
        <source>Files that are known again, and count as deleted if they are gone: %1.</source>
        <translation>Dateien, die wieder bekannt sind und als gelöscht gelten, falls sie fehlen: %1.</translation>
    </message>
    <message>
        <source>Known again: %1</source>
        <translation>Wieder bekannt: %1</translation>
    </message>
    <message>
        <source>The backup was restored. Known files: %1.</source>
        <translation>Die Sicherung wurde wiederhergestellt. Bekannte Dateien: %1.</translation>
    </message>
    <message>
        <source>Its entry %1 would land outside its folder.</source>
        <translation>Ihr Eintrag %1 würde außerhalb ihres Ordners landen.</translation>
    </message>
    <message>
        <source>Its entry %1 is a link or a special file.</source>
        <translation>Ihr Eintrag %1 ist ein Link oder eine Spezialdatei.</translation>
    </message>
    <message>
        <source>It has no event %1. Check the ID in its list of events.</source>
        <translation>Es gibt kein Ereignis %1. Prüfen Sie die ID in der Ereignisliste.</translation>
    </message>
    <message>
        <source>The event %1 is finished. To send its file again, use redo.</source>
        <translation>Das Ereignis %1 ist abgeschlossen. Mit redo senden Sie seine Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is not a known file, nor one that an action moved. Ask &quot;why&quot; about it.</source>
        <translation>%1 ist weder eine bekannte noch eine von einer Aktion verschobene Datei. Fragen Sie mit &quot;why&quot; nach.</translation>
    </message>
    <message>
        <source>Nothing was changed. Restore a backup, or clear the saved history.</source>
        <translation>Es wurde nichts geändert. Stellen Sie eine Sicherung wieder her oder löschen Sie den gespeicherten Verlauf.</translation>
    </message>
    <message>
        <source>The ledger %1 is missing or empty, though the checkpoint counts on it.</source>
        <translation>Das Journal %1 fehlt oder ist leer, obwohl der Checkpoint es voraussetzt.</translation>
    </message>
    <message>
        <source>The ledger %1 is behind the checkpoint, or belongs to another history.</source>
        <translation>Das Journal %1 ist älter als der Checkpoint oder gehört zu einem anderen Verlauf.</translation>
    </message>
    <message>
        <source>The ledger %1 no longer has all that happened since this checkpoint.</source>
        <translation>Das Journal %1 enthält nicht mehr alles, was seit diesem Checkpoint geschehen ist.</translation>
    </message>
    <message>
        <source>The checkpoint %1 belongs to another watch: its watchId is &quot;%2&quot;.</source>
        <translation>Der Checkpoint %1 gehört zu einer anderen Überwachung: Seine watchId ist „%2“.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is missing, though this watch has run before.</source>
        <translation>Der Checkpoint %1 fehlt, obwohl diese Überwachung schon gelaufen ist.</translation>
    </message>
    <message>
        <source>The saved state is for the root %1, but the watch now has %2.</source>
        <translation>Der gespeicherte Zustand gilt für den Stammordner %1, die Überwachung hat jetzt aber %2.</translation>
    </message>
    <message>
        <source>The watch&apos;s filters or recursion have changed since its state was saved.</source>
        <translation>Filter oder Rekursion der Überwachung haben sich seit dem Speichern ihres Zustands geändert.</translation>
    </message>
    <message>
        <source>It seems to have been renamed: &quot;%1&quot; has saved state for the same folder and patterns. Add id = &quot;%1&quot; to keep that history, or id = &quot;%2&quot; to start a new one.</source>
        <translation>Die Überwachung wurde offenbar umbenannt: „%1“ hat einen gespeicherten Zustand für denselben Ordner und dieselben Muster. Ergänzen Sie id = &quot;%1&quot;, um diesen Verlauf zu behalten, oder id = &quot;%2&quot;, um einen neuen zu beginnen.</translation>
    </message>
    <message>
        <source>The saved state cannot be written: %1. Nothing is lost. Check the space and permissions of the state folder, and start again.</source>
        <translation>Der gespeicherte Zustand kann nicht geschrieben werden: %1. Nichts geht verloren. Prüfen Sie Speicherplatz und Berechtigungen des Zustandsordners und starten Sie erneut.</translation>
    </message>
    <message>
        <source>The saved state cannot be used: %1. Check the state folder and its permissions.</source>
        <translation>Der gespeicherte Zustand kann nicht verwendet werden: %1. Prüfen Sie den Zustandsordner und seine Berechtigungen.</translation>
    </message>
    <message>
        <source>Manage connections…</source>
        <translation>Verbindungen verwalten…</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Typ:</translation>
    </message>
    <message>
        <source>Server:</source>
        <translation>Server:</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Port:</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Benutzer:</translation>
    </message>
    <message>
        <source>Private key:</source>
        <translation>Privater Schlüssel:</translation>
    </message>
    <message>
        <source>Optional, such as %1</source>
        <translation>Optional, etwa %1</translation>
    </message>
    <message>
        <source>Password:</source>
        <translation>Passwort:</translation>
    </message>
    <message>
        <source>Trusted servers:</source>
        <translation>Vertraute Server:</translation>
    </message>
    <message>
        <source>Remote:</source>
        <translation>Remote:</translation>
    </message>
    <message>
        <source>rclone&apos;s file:</source>
        <translation>rclone-Datei:</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Time limits</source>
        <translation>Zeitlimits</translation>
    </message>
    <message>
        <source>To connect:</source>
        <translation>Verbinden:</translation>
    </message>
    <message>
        <source>To answer:</source>
        <translation>Antworten:</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Trust the unknown server %1?</source>
        <translation>Dem unbekannten Server %1 vertrauen?</translation>
    </message>
    <message>
        <source>Its %1 key has this fingerprint:
%2

Go on only if the server&apos;s operator gave you the same one. It is then added to %3.</source>
        <translation>Sein %1-Schlüssel hat diesen Fingerabdruck:
%2

Fahren Sie nur fort, wenn der Betreiber des Servers Ihnen denselben genannt hat. Er wird dann zu %3 hinzugefügt.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>The connection works.</source>
        <translation>Die Verbindung funktioniert.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Connects and logs in with the values above.</source>
        <translation>Verbindet sich mit den obigen Werten und meldet sich an.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>Neue Verbindung</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Turning to another connection saves the one that is shown.</source>
        <translation>Beim Wechsel zu einer anderen Verbindung wird die angezeigte gespeichert.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the connection %1?</source>
        <translation>Verbindung %1 entfernen?</translation>
    </message>
    <message>
        <source>Nothing changes on the server or in the keychain.</source>
        <translation>Auf dem Server und im Schlüsselbund ändert sich nichts.</translation>
    </message>
    <message>
        <source>Folder on %1</source>
        <translation>Ordner auf %1</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Ordner:</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Übergeordneter Ordner</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>In the keychain</source>
        <translation>Im Schlüsselbund</translation>
    </message>
    <message>
        <source>In an environment variable</source>
        <translation>In einer Umgebungsvariablen</translation>
    </message>
    <message>
        <source>In a file</source>
        <translation>In einer Datei</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>It goes into the keychain at once, and never into a file.</source>
        <translation>Es wird sofort im Schlüsselbund abgelegt, nie in einer Datei.</translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>Warten auf den Schlüsselbund…</translation>
    </message>
    <message>
        <source>It is in the keychain.</source>
        <translation>Es liegt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Enter…</source>
        <translation>Eingeben…</translation>
    </message>
    <message>
        <source>%1 cannot be changed: %2. Check its permissions.</source>
        <translation>%1 kann nicht geändert werden: %2. Prüfen Sie die Berechtigungen.</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Bei der Anmeldung starten</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>Fenster anzeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Test on a copy…</source>
        <translation>Mit Kopie testen…</translation>
    </message>
    <message>
        <source>Runs these steps once, on a copy of a file.</source>
        <translation>Führt diese Schritte einmal mit der Kopie einer Datei aus.</translation>
    </message>
    <message>
        <source>Steps for each file</source>
        <translation>Schritte für jede Datei</translation>
    </message>
    <message>
        <source>Pace and failures</source>
        <translation>Tempo und Fehler</translation>
    </message>
    <message>
        <source>Files at a time:</source>
        <translation>Dateien gleichzeitig:</translation>
    </message>
    <message>
        <source>Attempts:</source>
        <translation>Versuche:</translation>
    </message>
    <message>
        <source>First retry after:</source>
        <translation>Erste Wiederholung nach:</translation>
    </message>
    <message>
        <source>Move failed files to:</source>
        <translation>Bei Fehler verschieben nach:</translation>
    </message>
    <message>
        <source>They stay where they are</source>
        <translation>Dateien bleiben, wo sie sind</translation>
    </message>
    <message>
        <source>Edit identifier</source>
        <translation>ID bearbeiten</translation>
    </message>
    <message>
        <source>Noticing changes</source>
        <translation>Änderungen erkennen</translation>
    </message>
    <message>
        <source>Strategy:</source>
        <translation>Strategie:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Notifications only</source>
        <translation>Nur Benachrichtigungen</translation>
    </message>
    <message>
        <source>Polling</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Polling interval:</source>
        <translation>Abfrageintervall:</translation>
    </message>
    <message>
        <source>Full scan every:</source>
        <translation>Voller Suchlauf alle:</translation>
    </message>
    <message>
        <source>Notification queue:</source>
        <translation>Warteschlangengröße:</translation>
    </message>
    <message>
        <source>Scan threads:</source>
        <translation>Suchlauf-Threads:</translation>
    </message>
    <message>
        <source>Compare:</source>
        <translation>Vergleichen:</translation>
    </message>
    <message>
        <source>Size and time</source>
        <translation>Größe und Zeit</translation>
    </message>
    <message>
        <source>Content too</source>
        <translation>Auch Inhalt</translation>
    </message>
    <message>
        <source>When a file is ready</source>
        <translation>Wann eine Datei bereit ist</translation>
    </message>
    <message>
        <source>Stability checks:</source>
        <translation>Stabilitätsprüfungen:</translation>
    </message>
    <message>
        <source>Between checks:</source>
        <translation>Prüfabstand:</translation>
    </message>
    <message>
        <source>Count age from:</source>
        <translation>Alter zählen ab:</translation>
    </message>
    <message>
        <source>The file&apos;s own time</source>
        <translation>Zeitstempel der Datei</translation>
    </message>
    <message>
        <source>When it was first seen</source>
        <translation>Erster Sichtung</translation>
    </message>
    <message>
        <source>Minimum size:</source>
        <translation>Mindestgröße:</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Log counters every:</source>
        <translation>Zähler protokollieren alle:</translation>
    </message>
    <message>
        <source>Warn if slower than:</source>
        <translation>Warnen ab Dauer:</translation>
    </message>
    <message>
        <source>Saved state</source>
        <translation>Gespeicherter Zustand</translation>
    </message>
    <message>
        <source>State folder:</source>
        <translation>Zustandsordner:</translation>
    </message>
    <message>
        <source>Watch ID:</source>
        <translation>Überwachungs-ID:</translation>
    </message>
    <message>
        <source>Save every:</source>
        <translation>Speichern alle:</translation>
    </message>
    <message>
        <source>Days to keep events:</source>
        <translation>Ereignisse behalten (Tage):</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Known files:</source>
        <translation>Bekannte Dateien:</translation>
    </message>
    <message>
        <source>Undelivered events:</source>
        <translation>Nicht zugestellte Ereignisse:</translation>
    </message>
    <message>
        <source>Hold deletions over:</source>
        <translation>Löschungen halten über:</translation>
    </message>
    <message>
        <source>Run time:</source>
        <translation>Laufzeit:</translation>
    </message>
    <message>
        <source>Wait at a stop:</source>
        <translation>Beim Stoppen warten:</translation>
    </message>
    <message>
        <source>Due by:</source>
        <translation>Fällig bis:</translation>
    </message>
    <message>
        <source>Days:</source>
        <translation>Tage:</translation>
    </message>
    <message>
        <source>Time zone:</source>
        <translation>Zeitzone:</translation>
    </message>
    <message>
        <source>Holidays file:</source>
        <translation>Feiertagsdatei:</translation>
    </message>
    <message>
        <source>Pattern:</source>
        <translation>Muster:</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Number of files:</source>
        <translation>Anzahl Dateien:</translation>
    </message>
    <message>
        <source>Due by %1</source>
        <translation>Fällig bis %1</translation>
    </message>
    <message>
        <source>Alert if nothing arrives for:</source>
        <translation>Alarm, wenn nichts eingeht für:</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Each dot is a file. The bar shows how long the batch stays open.</source>
        <translation>Jeder Punkt ist eine Datei. Der Balken zeigt, wie lange der Stapel offen bleibt.</translation>
    </message>
    <message>
        <source>One file: closes after %1</source>
        <translation>Eine Datei: schließt nach %1</translation>
    </message>
    <message>
        <source>A late second file: closes after %1</source>
        <translation>Späte zweite Datei: schließt nach %1</translation>
    </message>
    <message>
        <source>Files keep coming: closes after %1</source>
        <translation>Laufend neue Dateien: schließt nach %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The files that are in the folder now. Those in grey are left out.</source>
        <translation>Die Dateien, die jetzt im Ordner liegen. Graue werden ausgelassen.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Press the button above to look at the server.</source>
        <translation>Klicken Sie auf die Schaltfläche oben, um den Server abzufragen.</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>Wählen Sie einen Ordner.</translation>
    </message>
    <message>
        <source>Matching files: %1 of %2</source>
        <translation>Passende Dateien: %1 von %2</translation>
    </message>
    <message>
        <source>Matching files: %1 of the %2 that were looked at</source>
        <translation>Passende Dateien: %1 von %2 geprüften</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Add another pattern</source>
        <translation>Weiteres Muster hinzufügen</translation>
    </message>
    <message>
        <source>NAME=value, one on each line</source>
        <translation>NAME=Wert, ein Eintrag pro Zeile</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>No, only what arrives from now on</source>
        <translation>Nein, nur was ab jetzt eingeht</translation>
    </message>
    <message>
        <source>Yes, at the first start</source>
        <translation>Ja, beim ersten Start</translation>
    </message>
    <message>
        <source>A remote or network folder starts with slower settings: a scan every 30 seconds, and an age of 30 seconds from when a file is first seen.</source>
        <translation>Ein entfernter Ordner oder Netzwerkordner beginnt mit langsameren Einstellungen: ein Suchlauf alle 30 Sekunden und ein Mindestalter von 30 Sekunden ab der ersten Sichtung einer Datei.</translation>
    </message>
    <message>
        <source>Connection:</source>
        <translation>Verbindung:</translation>
    </message>
    <message>
        <source>Start with the other watches</source>
        <translation>Mit den anderen Überwachungen starten</translation>
    </message>
    <message>
        <source>Which files</source>
        <translation>Welche Dateien</translation>
    </message>
    <message>
        <source>Pattern syntax:</source>
        <translation>Mustersyntax:</translation>
    </message>
    <message>
        <source>Wildcards</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Regular expressions</source>
        <translation>Reguläre Ausdrücke</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Einschließen:</translation>
    </message>
    <message>
        <source>Exclude:</source>
        <translation>Ausschließen:</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>Groß-/Kleinschreibung ignorieren</translation>
    </message>
    <message>
        <source>Skip hidden and temporary files</source>
        <translation>Versteckte und temporäre Dateien übergehen</translation>
    </message>
    <message>
        <source>Include subfolders</source>
        <translation>Unterordner einbeziehen</translation>
    </message>
    <message>
        <source>Exclude folders:</source>
        <translation>Ordner ausschließen:</translation>
    </message>
    <message>
        <source>Events:</source>
        <translation>Ereignisse:</translation>
    </message>
    <message>
        <source>Wait until it has stopped changing</source>
        <translation>Warten, bis sie sich nicht mehr ändert</translation>
    </message>
    <message>
        <source>Minimum age:</source>
        <translation>Mindestalter:</translation>
    </message>
    <message>
        <source>Marker file:</source>
        <translation>Markierungsdatei:</translation>
    </message>
    <message>
        <source>Process the %1 files already here?</source>
        <translation>Die %1 vorhandenen Dateien verarbeiten?</translation>
    </message>
    <message>
        <source>Process files that are already here?</source>
        <translation>Bereits vorhandene Dateien verarbeiten?</translation>
    </message>
    <message>
        <source>Examples: %1</source>
        <translation>Beispiele: %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Steps that run once, before the files of each batch.</source>
        <translation>Schritte, die einmal vor den Dateien jedes Stapels laufen.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Steps that run once, when all files of a batch have succeeded.</source>
        <translation>Schritte, die einmal laufen, wenn alle Dateien eines Stapels erfolgreich waren.</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>Bei Fehler</translation>
    </message>
    <message>
        <source>Steps that run when a failed file stops a batch.</source>
        <translation>Schritte, die laufen, wenn eine fehlgeschlagene Datei einen Stapel anhält.</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Delivery:</source>
        <translation>Zustellung:</translation>
    </message>
    <message>
        <source>In batches, topic by topic</source>
        <translation>In Stapeln, Thema für Thema</translation>
    </message>
    <message>
        <source>At once, in no set order</source>
        <translation>Sofort, ohne feste Reihenfolge</translation>
    </message>
    <message>
        <source>Topics, in load order</source>
        <translation>Themen in Ladereihenfolge</translation>
    </message>
    <message>
        <source>Tick the watches, and drag them into order.</source>
        <translation>Wählen Sie die Überwachungen aus und ziehen Sie sie in die gewünschte Reihenfolge.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitverhalten</translation>
    </message>
    <message>
        <source>Stay open at least:</source>
        <translation>Mindestens offen:</translation>
    </message>
    <message>
        <source>After each file:</source>
        <translation>Nach jeder Datei:</translation>
    </message>
    <message>
        <source>Stay open at most:</source>
        <translation>Höchstens offen:</translation>
    </message>
    <message>
        <source>Batch key:</source>
        <translation>Stapelschlüssel:</translation>
    </message>
    <message>
        <source>That of the first topic</source>
        <translation>Der des ersten Themas</translation>
    </message>
    <message>
        <source>A batch waits for</source>
        <translation>Ein Stapel wartet auf</translation>
    </message>
    <message>
        <source>Under a new name, the group starts a new record of batches. Let open batches finish first.</source>
        <translation>Unter einem neuen Namen beginnt die Gruppe eine neue Aufzeichnung der Stapel. Warten Sie zuerst, bis offene Stapel abgeschlossen sind.</translation>
    </message>
    <message>
        <source>Clear saved history</source>
        <translation>Gespeicherten Verlauf löschen</translation>
    </message>
    <message>
        <source>The saved history of %1 is for another folder or other filters.</source>
        <translation>Der gespeicherte Verlauf von %1 gilt für einen anderen Ordner oder andere Filter.</translation>
    </message>
    <message>
        <source>Use a new ID</source>
        <translation>Neue ID verwenden</translation>
    </message>
    <message>
        <source>Start a new history for %1?</source>
        <translation>Neuen Verlauf für %1 beginnen?</translation>
    </message>
    <message>
        <source>Its saved history stays in %1. To take it along, create a backup and restore it in the new state folder.</source>
        <translation>Der gespeicherte Verlauf bleibt in %1. Um ihn mitzunehmen, erstellen Sie eine Sicherung und stellen Sie sie im neuen Zustandsordner wieder her.</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Run a program</source>
        <translation>Programm ausführen</translation>
    </message>
    <message>
        <source>Call a webhook</source>
        <translation>Webhook aufrufen</translation>
    </message>
    <message>
        <source>Write a log</source>
        <translation>Protokoll schreiben</translation>
    </message>
    <message>
        <source>Copy the file</source>
        <translation>Datei kopieren</translation>
    </message>
    <message>
        <source>Publish to NATS</source>
        <translation>In NATS veröffentlichen</translation>
    </message>
    <message>
        <source>Download the file</source>
        <translation>Datei herunterladen</translation>
    </message>
    <message>
        <source>The event, as JSON</source>
        <translation>Das Ereignis als JSON</translation>
    </message>
    <message>
        <source>The batch, as JSON</source>
        <translation>Der Stapel als JSON</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The file&apos;s content</source>
        <translation>Der Dateiinhalt</translation>
    </message>
    <message>
        <source>Command:</source>
        <translation>Befehl:</translation>
    </message>
    <message>
        <source>To folder:</source>
        <translation>Zielordner:</translation>
    </message>
    <message>
        <source>Log file:</source>
        <translation>Protokolldatei:</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>Adresse:</translation>
    </message>
    <message>
        <source>Subject:</source>
        <translation>Subject:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Format:</translation>
    </message>
    <message>
        <source>Working folder:</source>
        <translation>Arbeitsordner:</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>Eingabe:</translation>
    </message>
    <message>
        <source>Environment:</source>
        <translation>Umgebung:</translation>
    </message>
    <message>
        <source>Headers:</source>
        <translation>Header:</translation>
    </message>
    <message>
        <source>Secret:</source>
        <translation>Geheimnis:</translation>
    </message>
    <message>
        <source>Exit codes to wait on:</source>
        <translation>Warten bei Exit-Codes:</translation>
    </message>
    <message>
        <source>Exit codes to give up on:</source>
        <translation>Aufgeben bei Exit-Codes:</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>Zeitlimit:</translation>
    </message>
    <message>
        <source>Write a CSV log</source>
        <translation>CSV-Protokoll schreiben</translation>
    </message>
    <message>
        <source>There is no file %1. Choose another.</source>
        <translation>Die Datei %1 gibt es nicht. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>A real run writes to %1.</source>
        <translation>Ein echter Lauf schreibt nach %1.</translation>
    </message>
    <message>
        <source>Test on a copy</source>
        <translation>Mit Kopie testen</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Datei:</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>erfolgreich</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>Step %1 failed.</source>
        <translation>Schritt %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>No step failed.</source>
        <translation>Kein Schritt ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Deadlines</source>
        <translation>Fristen</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>Neue Überwachung</translation>
    </message>
    <message>
        <source>The settings are still being checked. Try again.</source>
        <translation>Die Einstellungen werden noch geprüft. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Reprocess files of &quot;%1&quot;?</source>
        <translation>Dateien von „%1“ neu verarbeiten?</translation>
    </message>
    <message>
        <source>Reprocess</source>
        <translation>Neu verarbeiten</translation>
    </message>
    <message>
        <source>Stop, reprocess and start</source>
        <translation>Stoppen, neu verarbeiten, starten</translation>
    </message>
    <message>
        <source>Clear the saved history of &quot;%1&quot;?</source>
        <translation>Gespeicherten Verlauf von „%1“ löschen?</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Verlauf löschen</translation>
    </message>
    <message>
        <source>Stop, clear and start</source>
        <translation>Stoppen, löschen, starten</translation>
    </message>
    <message>
        <source>Restore this backup of &quot;%1&quot;?</source>
        <translation>Diese Sicherung von „%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Stop, restore and start</source>
        <translation>Stoppen, wiederherstellen, starten</translation>
    </message>
    <message>
        <source>Update the saved-state format of &quot;%1&quot;?</source>
        <translation>Format des gespeicherten Zustands von „%1“ aktualisieren?</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Stop, update and start</source>
        <translation>Stoppen, aktualisieren, starten</translation>
    </message>
    <message>
        <source>Stop before anything is changed.</source>
        <translation>Abbrechen, bevor etwas geändert wird.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Archiving… %1</source>
        <translation>Wird archiviert… %1</translation>
    </message>
    <message>
        <source>Writing… %1</source>
        <translation>Wird geschrieben… %1</translation>
    </message>
    <message>
        <source>Reading… %1</source>
        <translation>Wird gelesen… %1</translation>
    </message>
    <message>
        <source>View status</source>
        <translation>Status anzeigen</translation>
    </message>
    <message>
        <source>What is saved, when, and how much room the archives take.</source>
        <translation>Was wann gespeichert wurde und wie viel Platz die Archive belegen.</translation>
    </message>
    <message>
        <source>Create backup</source>
        <translation>Sicherung erstellen</translation>
    </message>
    <message>
        <source>Archive the saved state as it is, also while the watch runs.</source>
        <translation>Den gespeicherten Zustand unverändert archivieren, auch bei laufender Überwachung.</translation>
    </message>
    <message>
        <source>Reprocess files…</source>
        <translation>Dateien neu verarbeiten…</translation>
    </message>
    <message>
        <source>Forget some known files, so that they are processed again.</source>
        <translation>Einige bekannte Dateien vergessen, damit sie erneut verarbeitet werden.</translation>
    </message>
    <message>
        <source>Clear saved history…</source>
        <translation>Gespeicherten Verlauf löschen…</translation>
    </message>
    <message>
        <source>Start over, as if this watch had never run.</source>
        <translation>Neu beginnen, als wäre diese Überwachung nie gelaufen.</translation>
    </message>
    <message>
        <source>Restore backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Update saved-state format…</source>
        <translation>Zustandsformat aktualisieren…</translation>
    </message>
    <message>
        <source>Rewrite an old checkpoint in the current format.</source>
        <translation>Einen alten Checkpoint ins aktuelle Format umschreiben.</translation>
    </message>
    <message>
        <source>Advanced recovery</source>
        <translation>Erweiterte Reparatur</translation>
    </message>
    <message>
        <source>For a watch that refuses to start, or to undo an action.</source>
        <translation>Wenn eine Überwachung nicht startet oder um eine Aktion rückgängig zu machen.</translation>
    </message>
    <message>
        <source>These actions use the state folder and ID that are in this form now, and take effect at once. Cancel will not undo them.</source>
        <translation>Diese Aktionen verwenden den Zustandsordner und die ID, die jetzt in diesem Formular stehen, und wirken sofort. „Abbrechen“ macht sie nicht rückgängig.</translation>
    </message>
    <message>
        <source>Save a portable copy…</source>
        <translation>Portable Kopie speichern…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>The watch is running. It is stopped for this, and then started again.</source>
        <translation>Die Überwachung läuft. Sie wird dafür gestoppt und danach wieder gestartet.</translation>
    </message>
    <message>
        <source>The watch was not started again: %1</source>
        <translation>Die Überwachung wurde nicht wieder gestartet: %1</translation>
    </message>
    <message>
        <source>The files concerned</source>
        <translation>Betroffene Dateien</translation>
    </message>
    <message>
        <source>Reprocess files of %1</source>
        <translation>Dateien von %1 neu verarbeiten</translation>
    </message>
    <message>
        <source>Always a regular expression, whatever the watch&apos;s syntax. It must match the whole name: .*\.csv is every CSV file, and .* is every file.</source>
        <translation>Immer ein regulärer Ausdruck, unabhängig von der Syntax der Überwachung. Er muss zum ganzen Namen passen: .*\.csv steht für jede CSV-Datei, .* für jede Datei.</translation>
    </message>
    <message>
        <source>File names to process again</source>
        <translation>Neu zu verarbeitende Dateinamen</translation>
    </message>
    <message>
        <source>Reprocess…</source>
        <translation>Neu verarbeiten…</translation>
    </message>
    <message>
        <source>You are asked before anything changes.</source>
        <translation>Sie werden gefragt, bevor sich etwas ändert.</translation>
    </message>
    <message>
        <source>The previous checkpoint (.bak)</source>
        <translation>Der vorherige Checkpoint (.bak)</translation>
    </message>
    <message>
        <source>The present checkpoint</source>
        <translation>Der aktuelle Checkpoint</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Before reprocessing</source>
        <translation>Vor Neuverarbeitung</translation>
    </message>
    <message>
        <source>Before clearing</source>
        <translation>Vor dem Löschen</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>Vor Wiederherstellung</translation>
    </message>
    <message>
        <source>Before a format update</source>
        <translation>Vor Formataktualisierung</translation>
    </message>
    <message>
        <source>Restore a backup of %1</source>
        <translation>Sicherung von %1 wiederherstellen</translation>
    </message>
    <message>
        <source>This watch has no archives. Choose a file.</source>
        <translation>Diese Überwachung hat keine Archive. Wählen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Choose the state to go back to.</source>
        <translation>Wählen Sie den Zustand, zu dem Sie zurückkehren möchten.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>A .tar.gz, a .json or a .json.bak from anywhere.</source>
        <translation>Eine .tar.gz, .json oder .json.bak von einem beliebigen Ort.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>State folder</source>
        <translation>Zustandsordner</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Schema %1, generation %2</source>
        <translation>Schema %1, Generation %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Known files</source>
        <translation>Bekannte Dateien</translation>
    </message>
    <message>
        <source>Undelivered events</source>
        <translation>Nicht zugestellte Ereignisse</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Events: %1, waiting files: %2, scans: %3</source>
        <translation>Ereignisse: %1, wartende Dateien: %2, Suchläufe: %3</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Archive</translation>
    </message>
    <message>
        <source>Failed events: %1</source>
        <translation>Fehlgeschlagene Ereignisse: %1</translation>
    </message>
    <message>
        <source>Held deletions: %1</source>
        <translation>Zurückgehaltene Löschungen: %1</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>Verbindungen…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Scan now</source>
        <translation>Jetzt suchen</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Show events</source>
        <translation>Ereignisse anzeigen</translation>
    </message>
    <message>
        <source>Tried again: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Discarded: %1</source>
        <translation>Verworfen: %1</translation>
    </message>
    <message>
        <source>They will never be delivered. The files stay where they are.</source>
        <translation>Sie werden nie zugestellt. Die Dateien bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Discard these events of &quot;%1&quot;?</source>
        <translation>Diese Ereignisse von „%1“ verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Send these files through the actions of &quot;%1&quot; again?</source>
        <translation>Diese Dateien erneut durch die Aktionen von „%1“ senden?</translation>
    </message>
    <message>
        <source>Each becomes a new event, so receivers will not take it for a repeat.</source>
        <translation>Jede wird zu einem neuen Ereignis, sodass Empfänger sie nicht für ein Duplikat halten.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Sent again: %1</source>
        <translation>Erneut gesendet: %1</translation>
    </message>
    <message>
        <source>Discard all failed events of &quot;%1&quot;?</source>
        <translation>Alle fehlgeschlagenen Ereignisse von „%1“ verwerfen?</translation>
    </message>
    <message>
        <source>No deletions are held.</source>
        <translation>Es werden keine Löschungen zurückgehalten.</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>Were these files of &quot;%1&quot; really deleted? Files: %2</source>
        <translation>Wurden diese Dateien von „%1“ wirklich gelöscht? Dateien: %2</translation>
    </message>
    <message>
        <source>Approve looks for each again and reports it as deleted. Reject forgets them with no event. If a drive is only unmounted, cancel and mount it: the hold ends when the files are back.</source>
        <translation>„Bestätigen“ sucht jede erneut und meldet sie als gelöscht. „Ablehnen“ vergisst sie ohne Ereignis. Ist ein Laufwerk nur ausgehängt, brechen Sie ab und hängen Sie es ein: Sind die Dateien wieder da, wird nichts mehr zurückgehalten.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Deletions approved: %1</source>
        <translation>Bestätigte Löschungen: %1</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Deletions rejected: %1</source>
        <translation>Abgelehnte Löschungen: %1</translation>
    </message>
    <message>
        <source>Batches released: %1</source>
        <translation>Freigegebene Stapel: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>How far back the chart goes.</source>
        <translation>Wie weit das Diagramm zurückreicht.</translation>
    </message>
    <message>
        <source>Arrivals: %1</source>
        <translation>Eingänge: %1</translation>
    </message>
    <message>
        <source>Dots are files. The line marks when the batch closes.</source>
        <translation>Punkte sind Dateien. Die Linie zeigt, wann der Stapel schließt.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Überfällig</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Last file</source>
        <translation>Letzte Datei</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Next due</source>
        <translation>Nächste Frist</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Überwachungen</translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation>Nicht zugestellt</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Kein Empfang</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Empfängt</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Sammelt</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Unterdrückt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>In Prüfung</translation>
    </message>
    <message>
        <source>Too young</source>
        <translation>Zu neu</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Zu klein</translation>
    </message>
    <message>
        <source>Future date</source>
        <translation>Datum in Zukunft</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Scanning… Files so far: %1</source>
        <translation>Suchlauf… Dateien bisher: %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>Suchläufe</translation>
    </message>
    <message>
        <source>Last scan</source>
        <translation>Letzter Suchlauf</translation>
    </message>
    <message>
        <source>Overflows</source>
        <translation>Überläufe</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Last saved</source>
        <translation>Zuletzt gespeichert</translation>
    </message>
    <message>
        <source>Saving took</source>
        <translation>Speicherdauer</translation>
    </message>
    <message>
        <source>Held deletions</source>
        <translation>Gehaltene Löschungen</translation>
    </message>
    <message>
        <source>Grew after event</source>
        <translation>Nach Ereignis gewachsen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Scan time (ms)</source>
        <translation>Suchlaufdauer (ms)</translation>
    </message>
    <message>
        <source>The log fills while the watch runs.</source>
        <translation>Das Protokoll füllt sich, während die Überwachung läuft.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Failed attempts: %1</source>
        <translation>Fehlversuche: %1</translation>
    </message>
    <message>
        <source>At step %1 of %2: %3</source>
        <translation>Bei Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Now at: %1</source>
        <translation>Jetzt in: %1</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Version: %1</translation>
    </message>
    <message>
        <source>Previous version: %1</source>
        <translation>Vorherige Version: %1</translation>
    </message>
    <message>
        <source>Event ID: %1</source>
        <translation>Ereignis-ID: %1</translation>
    </message>
    <message>
        <source>Batch ID: %1</source>
        <translation>Stapel-ID: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Command output</source>
        <translation>Befehlsausgabe</translation>
    </message>
    <message>
        <source>Events exported: %1</source>
        <translation>Exportierte Ereignisse: %1</translation>
    </message>
    <message>
        <source>Export events</source>
        <translation>Ereignisse exportieren</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Zustellung</translation>
    </message>
    <message>
        <source>Search file names</source>
        <translation>Dateinamen suchen</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>Any delivery</source>
        <translation>Alle Zustellungen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Holds the table still. The watch goes on.</source>
        <translation>Hält die Tabelle an. Die Überwachung läuft weiter.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Saves all events that match, as CSV or JSON Lines.</source>
        <translation>Speichert alle passenden Ereignisse als CSV oder JSON Lines.</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Gives up the selected undelivered events.</source>
        <translation>Verwirft die ausgewählten nicht zugestellten Ereignisse.</translation>
    </message>
    <message>
        <source>Redo…</source>
        <translation>Erneut senden…</translation>
    </message>
    <message>
        <source>Sends the selected files through the actions again.</source>
        <translation>Sendet die ausgewählten Dateien erneut durch die Aktionen.</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Neuere</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Ältere</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>Kein Ereignis passt.</translation>
    </message>
    <message>
        <source>No events yet. A file shows here once it is ready.</source>
        <translation>Noch keine Ereignisse. Eine Datei erscheint hier, sobald sie bereit ist.</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Dauer: %1</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (erforderlich)</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>In the batch</source>
        <translation>Im Stapel</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>While the group listens, files are delivered as they come.</source>
        <translation>Solange die Gruppe empfängt, werden Dateien bei Eingang zugestellt.</translation>
    </message>
    <message>
        <source>Fetch now</source>
        <translation>Jetzt abrufen</translation>
    </message>
    <message>
        <source>For a group that is not listening: delivers what is there now, in order, and stops.</source>
        <translation>Für eine Gruppe, die nicht empfängt: stellt das Vorhandene der Reihe nach zu und stoppt.</translation>
    </message>
    <message>
        <source>Tries everything that failed again.</source>
        <translation>Wiederholt alles Fehlgeschlagene.</translation>
    </message>
    <message>
        <source>Gives up everything that failed.</source>
        <translation>Verwirft alles Fehlgeschlagene.</translation>
    </message>
    <message>
        <source>Files go in batches, one topic after the other.</source>
        <translation>Dateien werden in Stapeln zugestellt, ein Thema nach dem anderen.</translation>
    </message>
    <message>
        <source>Each file goes at once, in no set order.</source>
        <translation>Jede Datei wird sofort zugestellt, ohne feste Reihenfolge.</translation>
    </message>
    <message>
        <source>No batch has closed yet.</source>
        <translation>Noch kein Stapel wurde geschlossen.</translation>
    </message>
    <message>
        <source>This group makes no batches.</source>
        <translation>Diese Gruppe bildet keine Stapel.</translation>
    </message>
    <message>
        <source>Stop listening</source>
        <translation>Empfang stoppen</translation>
    </message>
    <message>
        <source>Start listening</source>
        <translation>Empfang starten</translation>
    </message>
    <message>
        <source>No batch is open. The next file opens one.</source>
        <translation>Kein Stapel ist offen. Die nächste Datei öffnet einen.</translation>
    </message>
    <message>
        <source>The batch closes in %1</source>
        <translation>Der Stapel schließt in %1</translation>
    </message>
    <message>
        <source>The batch has been open for %1</source>
        <translation>Der Stapel ist seit %1 offen</translation>
    </message>
    <message>
        <source>Closes this batch at once, whatever it waits for.</source>
        <translation>Schließt diesen Stapel sofort, egal worauf er wartet.</translation>
    </message>
    <message>
        <source>In another process (%1)</source>
        <translation>In einem anderen Prozess (%1)</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>No file is waiting.</source>
        <translation>Keine Datei wartet.</translation>
    </message>
    <message>
        <source>Start the watch to see which files wait.</source>
        <translation>Starten Sie die Überwachung, um wartende Dateien zu sehen.</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>Wartend (%1)</translation>
    </message>
    <message>
        <source>Watchpost tells you when a file is complete, and acts on it.</source>
        <translation>Watchpost meldet, wenn eine Datei vollständig ist, und verarbeitet sie.</translation>
    </message>
    <message>
        <source>Or drop a folder on this window.</source>
        <translation>Oder ziehen Sie einen Ordner in dieses Fenster.</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Ordner überwachen…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Why not this file?</source>
        <translation>Warum diese Datei nicht?</translation>
    </message>
    <message>
        <source>Any watch</source>
        <translation>Alle Überwachungen</translation>
    </message>
    <message>
        <source>A full path, or one below the watched folder</source>
        <translation>Ein vollständiger Pfad oder einer unterhalb des überwachten Ordners</translation>
    </message>
    <message>
        <source>About Watchpost</source>
        <translation>Über Watchpost</translation>
    </message>
    <message>
        <source>Start all</source>
        <translation>Alle starten</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Alle stoppen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>New watch…</source>
        <translation>Neue Überwachung…</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Neue Gruppe…</translation>
    </message>
    <message>
        <source>Import a Hop pipeline…</source>
        <translation>Hop-Pipeline importieren…</translation>
    </message>
    <message>
        <source>Open the configuration file</source>
        <translation>Konfigurationsdatei öffnen</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Über&amp;wachung</translation>
    </message>
    <message>
        <source>Starts watching.</source>
        <translation>Startet die Überwachung.</translation>
    </message>
    <message>
        <source>Stops watching. What comes meanwhile is found at the next start.</source>
        <translation>Stoppt die Überwachung. Was inzwischen eingeht, wird beim nächsten Start gefunden.</translation>
    </message>
    <message>
        <source>Looks through the whole folder at once.</source>
        <translation>Durchsucht sofort den ganzen Ordner.</translation>
    </message>
    <message>
        <source>Explains where any file stands.</source>
        <translation>Erklärt den Stand einer beliebigen Datei.</translation>
    </message>
    <message>
        <source>Retry all failed events</source>
        <translation>Alle fehlgeschlagenen Ereignisse wiederholen</translation>
    </message>
    <message>
        <source>Discard all failed events…</source>
        <translation>Alle fehlgeschlagenen Ereignisse verwerfen…</translation>
    </message>
    <message>
        <source>Maintenance…</source>
        <translation>Wartung…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>System colours</source>
        <translation>Systemfarben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>This is a demo on sample files. Nothing that you do here is kept.</source>
        <translation>Dies ist eine Demo mit Beispieldateien. Nichts, was Sie hier tun, bleibt erhalten.</translation>
    </message>
    <message>
        <source>End the demo</source>
        <translation>Demo beenden</translation>
    </message>
    <message>
        <source>Quit Watchpost?</source>
        <translation>Watchpost beenden?</translation>
    </message>
    <message>
        <source>Stopping and saving…</source>
        <translation>Wird gestoppt und gespeichert…</translation>
    </message>
    <message>
        <source>Watchpost goes on watching from the tray.</source>
        <translation>Watchpost überwacht im Infobereich weiter.</translation>
    </message>
    <message>
        <source>%1: alert cleared</source>
        <translation>%1: Alarm aufgehoben</translation>
    </message>
    <message>
        <source>Watching: %1 of %2. Alerts: %3.</source>
        <translation>Aktiv: %1 von %2. Alarme: %3.</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Its watches stay, and each delivers on its own.</source>
        <translation>Ihre Überwachungen bleiben erhalten und stellen jeweils einzeln zu.</translation>
    </message>
    <message>
        <source>It stops. Its files and its saved state stay.</source>
        <translation>Sie wird gestoppt. Ihre Dateien und ihr gespeicherter Zustand bleiben erhalten.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>No program is set up to open %1. Open it in a text editor.</source>
        <translation>Zum Öffnen von %1 ist kein Programm eingerichtet. Öffnen Sie die Datei in einem Texteditor.</translation>
    </message>
    <message>
        <source>Uses this configuration file.</source>
        <translation>Verwendet diese Konfigurationsdatei.</translation>
    </message>
    <message>
        <source>Starts with the demo.</source>
        <translation>Startet mit der Demo.</translation>
    </message>
    <message>
        <source>Starts in the tray, where there is one.</source>
        <translation>Startet im Infobereich, sofern vorhanden.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe an.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zeigt die Version an.</translation>
    </message>
    <message>
        <source>See watchpost --help.</source>
        <translation>Siehe watchpost --help.</translation>
    </message>
    <message>
        <source>Commands such as &quot;run&quot; belong to watchpost-cli.</source>
        <translation>Befehle wie &quot;run&quot; gehören zu watchpost-cli.</translation>
    </message>
    <message>
        <source>There is no display. Use watchpost-cli, which needs none.</source>
        <translation>Es gibt keine grafische Anzeige. Verwenden Sie watchpost-cli, das keine benötigt.</translation>
    </message>
    <message>
        <source>This address is not encrypted. Start it with %1://.</source>
        <translation>Diese Adresse ist nicht verschlüsselt. Beginnen Sie sie mit %1://.</translation>
    </message>
    <message>
        <source>Certificate authority:</source>
        <translation>Zertifizierungsstelle:</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified: %2. Check its name and dates; for a private authority, set ca_file.</source>
        <translation>Das Zertifikat von %1 lässt sich nicht prüfen: %2. Prüfen Sie Namen und Gültigkeit; für eine eigene Zertifizierungsstelle setzen Sie ca_file.</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>Schließen, ohne die Änderungen zu speichern?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>The ledger %1 was removed or replaced while in use. Bring it back, or restore a backup.</source>
        <translation>Das Journal %1 wurde während der Benutzung entfernt oder ersetzt. Bringen Sie es zurück oder stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; is too costly to try on some names, and counts as not matching them. Make it simpler: [^_]* is cheaper than .* before a _.</source>
        <translation>Das Muster „%1“ ist bei manchen Namen zu aufwendig und gilt dort als nicht passend. Vereinfachen Sie es: Vor einem _ ist [^_]* günstiger als .*.</translation>
    </message>
    <message>
        <source>The record of batches %1 is damaged, or from a newer release. Move it away: undelivered events then form new batches, whose before and after steps run anew.</source>
        <translation>Die Aufzeichnung der Stapel %1 ist beschädigt oder stammt von einer neueren Version. Verschieben Sie sie: Nicht zugestellte Ereignisse bilden dann neue Stapel, deren before- und after-Schritte erneut laufen.</translation>
    </message>
    <message>
        <source>PARALLEL has no batches, so required, before, after and on_failure do nothing.</source>
        <translation>PARALLEL kennt keine Stapel, daher bewirken required, before, after und on_failure nichts.</translation>
    </message>
    <message>
        <source>Write a path on the watch&apos;s own server, such as /done, and no URI.</source>
        <translation>Geben Sie einen Pfad auf dem Server der Überwachung an, etwa /done, und keine URI.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is &quot;%2&quot;, which cannot be carried over. Check the setting that stands for it.</source>
        <translation>&lt;%1&gt; ist „%2“, was sich nicht übernehmen lässt. Prüfen Sie die entsprechende Einstellung.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s watches were added, but not started. Give each its actions, then tick &quot;Start with the other watches&quot;.</source>
        <translation>Die Überwachungen der Pipeline wurden hinzugefügt, aber nicht gestartet. Geben Sie jeder ihre Aktionen und kreuzen Sie dann „Mit den anderen Überwachungen starten“ an.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>The pipeline uses these variables. Give the values that Hop used.</source>
        <translation>Die Pipeline verwendet diese Variablen. Geben Sie die Werte an, die Hop verwendet hat.</translation>
    </message>
    <message>
        <source>What is unsaved in the open dialog is lost.</source>
        <translation>Was im offenen Dialog nicht gespeichert ist, geht verloren.</translation>
    </message>
    <message>
        <source>It was: %1</source>
        <translation>Es war: %1</translation>
    </message>
    <message>
        <source>It has no subfolders.</source>
        <translation>Er hat keine Unterordner.</translation>
    </message>
    <message>
        <source>How long the listing of one folder may take. One that takes longer is incomplete.</source>
        <translation>Wie lange das Auflisten eines Ordners dauern darf. Dauert es länger, gilt die Liste als unvollständig.</translation>
    </message>
    <message>
        <source>How many logins its watches and steps may hold together. A server that admits fewer is used with fewer.</source>
        <translation>Wie viele Anmeldungen ihre Überwachungen und Schritte zusammen halten dürfen. Lässt der Server weniger zu, werden weniger benutzt.</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Abgelöst</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Whether a local file waits while a program has it open for writing. With AUTO a new file waits for up to 10 minutes, and a change to a known file does not wait. With ALWAYS both wait, however long it takes.</source>
        <translation>Ob eine lokale Datei wartet, solange ein Programm sie zum Schreiben geöffnet hat. Mit AUTO wartet eine neue Datei bis zu 10 Minuten, die Änderung einer bekannten Datei wartet nicht. Mit ALWAYS warten beide, so lange es dauert.</translation>
    </message>
    <message>
        <source>A marker that must lie beside a file, such as {short_filename}.done, {stem}.ok or _SUCCESS. A marker that is named after its file releases it once. Markers give no events.</source>
        <translation>Eine Markierungsdatei, die neben der Datei liegen muss, etwa {short_filename}.done, {stem}.ok oder _SUCCESS. Ist sie nach ihrer Datei benannt, gibt sie diese nur einmal frei. Markierungsdateien lösen keine Ereignisse aus.</translation>
    </message>
    <message>
        <source>AFTER takes only a marker that is no older than its file. ANY also takes an older one; files that share it then go together, once none of them is still arriving.</source>
        <translation>AFTER nimmt nur eine Markierungsdatei an, die nicht älter als ihre Datei ist. ANY nimmt auch eine ältere an; Dateien, die sie teilen, gehen dann gemeinsam, sobald keine von ihnen mehr eintrifft.</translation>
    </message>
    <message>
        <source>Raises an alert when a file has waited this long for anything but a batch or a pause. 0 never does.</source>
        <translation>Löst einen Alarm aus, wenn eine Datei so lange auf etwas anderes als einen Stapel oder das Ende einer Pause gewartet hat. Bei 0 nie.</translation>
    </message>
    <message>
        <source>A new version of a file ends that file&apos;s failed event as SUPERSEDED, and is delivered in its place.</source>
        <translation>Eine neue Version einer Datei beendet deren fehlgeschlagenes Ereignis als SUPERSEDED und wird an seiner Stelle zugestellt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has waited for more than %2 (%3). %4</source>
        <translation>„%1“ wartet seit mehr als %2 (%3). %4</translation>
    </message>
    <message>
        <source>Nothing was changed, because more has come since the question was asked. Look at it again.</source>
        <translation>Nichts wurde geändert, weil seit der Frage mehr hinzugekommen ist. Sehen Sie es sich erneut an.</translation>
    </message>
    <message>
        <source>The connection to its process was lost before the answer came. Check whether it was done before you try again.</source>
        <translation>Die Verbindung zum Prozess ging verloren, bevor die Antwort kam. Prüfen Sie vor einem neuen Versuch, ob es ausgeführt wurde.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Java reads &quot;%1&quot; in the pattern %2 differently from Watchpost, which would watch other files. Write the pattern without it, and import again.</source>
        <translation>Java liest „%1“ im Muster %2 anders als Watchpost, das dann andere Dateien überwachen würde. Schreiben Sie das Muster ohne dies und importieren Sie erneut.</translation>
    </message>
    <message>
        <source>Its folder is on Hop&apos;s connection &quot;%1&quot;. Add a [[connection]] of that name, then run adopt to carry Hop&apos;s checkpoint over to it.</source>
        <translation>Ihr Ordner liegt auf der Hop-Verbindung „%1“. Fügen Sie eine [[connection]] dieses Namens hinzu und übernehmen Sie dann mit adopt den Checkpoint von Hop.</translation>
    </message>
    <message>
        <source>Its folder is reached by %1. Add an rclone [[connection]] for that, name it in the watch with the path as its root, then run adopt to carry Hop&apos;s checkpoint over to it.</source>
        <translation>Ihr Ordner wird über %1 erreicht. Fügen Sie dafür eine rclone-[[connection]] hinzu, nennen Sie sie in der Überwachung mit dem Pfad als Stammordner und übernehmen Sie dann mit adopt den Checkpoint von Hop.</translation>
    </message>
    <message>
        <source>Warning: the steps of the group&apos;s unfinished batches still get the old paths. %1</source>
        <translation>Warnung: Die Schritte der unfertigen Stapel der Gruppe erhalten noch die alten Pfade. %1</translation>
    </message>
    <message>
        <source>Files that arrived or changed, and have had no event yet: %1.</source>
        <translation>Eingetroffene oder geänderte Dateien, die noch kein Ereignis hatten: %1.</translation>
    </message>
    <message>
        <source>The state of &quot;%1&quot; cannot be copied (%2). No backup was written. Check its permissions, and the space in TMPDIR.</source>
        <translation>Der Zustand von „%1“ kann nicht kopiert werden (%2). Es wurde keine Sicherung geschrieben. Prüfen Sie seine Berechtigungen und den Platz in TMPDIR.</translation>
    </message>
    <message>
        <source>The backup of everything is in %1. Watches: %2. Groups: %3.</source>
        <translation>Die Gesamtsicherung liegt in %1. Überwachungen: %2. Gruppen: %3.</translation>
    </message>
    <message>
        <source>These values look like secrets, and were left out of its configuration: %1.</source>
        <translation>Diese Werte sehen wie Geheimnisse aus und fehlen in ihrer Konfiguration: %1.</translation>
    </message>
    <message>
        <source>Warning: this state is damaged, and cannot be restored from this backup: %1. Keep an earlier backup.</source>
        <translation>Warnung: Dieser Zustand ist beschädigt und lässt sich aus dieser Sicherung nicht wiederherstellen: %1. Bewahren Sie eine frühere Sicherung auf.</translation>
    </message>
    <message>
        <source>It is damaged, cut off or not an archive.</source>
        <translation>Die Datei ist beschädigt, abgeschnitten oder kein Archiv.</translation>
    </message>
    <message>
        <source>It is a backup of one watch, not of everything. Restore it for that watch alone.</source>
        <translation>Sie ist die Sicherung einer einzelnen Überwachung, keine Gesamtsicherung. Stellen Sie sie nur für diese Überwachung wieder her.</translation>
    </message>
    <message>
        <source>It is not a backup of everything.</source>
        <translation>Sie ist keine Gesamtsicherung.</translation>
    </message>
    <message>
        <source>It has the format version %1, which this release does not know. Update Watchpost.</source>
        <translation>Sie hat die Formatversion %1, die diese Ausgabe nicht kennt. Aktualisieren Sie Watchpost.</translation>
    </message>
    <message>
        <source>Its manifest is damaged.</source>
        <translation>Ihr Manifest ist beschädigt.</translation>
    </message>
    <message>
        <source>It is incomplete: %1 is missing.</source>
        <translation>Sie ist unvollständig: %1 fehlt.</translation>
    </message>
    <message>
        <source>The configuration cannot be unpacked (%1). Choose another place for it.</source>
        <translation>Die Konfiguration kann nicht entpackt werden (%1). Wählen Sie einen anderen Ort dafür.</translation>
    </message>
    <message>
        <source>The backup&apos;s configuration is in %1</source>
        <translation>Die Konfiguration der Sicherung liegt in %1</translation>
    </message>
    <message>
        <source>%1 exists, and is never overwritten. Nothing was changed. Choose another name.</source>
        <translation>%1 existiert und wird nie überschrieben. Nichts wurde geändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>It seems to be of another installation: its watch of this ID is for %1, and the one here has events of its own for %2. To replace those, clear the watch first.</source>
        <translation>Sie scheint von einer anderen Installation zu stammen: Ihre Überwachung mit dieser ID gilt für %1, die hiesige hat eigene Ereignisse für %2. Um diese zu ersetzen, löschen Sie zuerst den Verlauf der Überwachung.</translation>
    </message>
    <message>
        <source>It is of another installation: this configuration has the ID of none of its watches (%1).</source>
        <translation>Sie stammt von einer anderen Installation: Diese Konfiguration enthält keine ID ihrer Überwachungen (%1).</translation>
    </message>
    <message>
        <source>Not restored, because this configuration lacks them: %1.</source>
        <translation>Nicht wiederhergestellt, weil sie in dieser Konfiguration fehlen: %1.</translation>
    </message>
    <message>
        <source>Not restored, because they were damaged when the backup was made: %1.</source>
        <translation>Nicht wiederhergestellt, weil sie beim Sichern beschädigt waren: %1.</translation>
    </message>
    <message>
        <source>Left as they are, because the backup has no state for them: %1.</source>
        <translation>Unverändert, weil die Sicherung keinen Zustand für sie enthält: %1.</translation>
    </message>
    <message>
        <source>Everything goes back to the backup of %1. Watches: %2. Groups: %3.</source>
        <translation>Alles wird auf die Sicherung vom %1 zurückgesetzt. Überwachungen: %2. Gruppen: %3.</translation>
    </message>
    <message>
        <source>Its record of batches is damaged.</source>
        <translation>Ihre Aufzeichnung der Stapel ist beschädigt.</translation>
    </message>
    <message>
        <source>[%1] Its batches become the backup&apos;s.</source>
        <translation>[%1] Ihre Stapel werden durch die der Sicherung ersetzt.</translation>
    </message>
    <message>
        <source>Files delivered since then come again. The present state of each watch and group is first archived in its state folder.</source>
        <translation>Seither zugestellte Dateien werden erneut gemeldet. Der jetzige Zustand jeder Überwachung und Gruppe wird zuvor in ihrem Zustandsordner archiviert.</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>These have another root or other filters here, and start only once their history is kept for those (adopt --all): %1.</source>
        <translation>Diese haben hier einen anderen Stammordner oder andere Filter und starten erst, wenn ihr Verlauf dafür übernommen wurde (adopt --all): %1.</translation>
    </message>
    <message>
        <source>The backup was restored. Watches: %1. Groups: %2.</source>
        <translation>Die Sicherung wurde wiederhergestellt. Überwachungen: %1. Gruppen: %2.</translation>
    </message>
    <message>
        <source>It is too large: it would unpack to more than %1.</source>
        <translation>Das Archiv ist zu groß: Entpackt wäre es größer als %1.</translation>
    </message>
    <message>
        <source>The saved history is already for this root and these filters.</source>
        <translation>Der gespeicherte Verlauf gilt bereits für diesen Stammordner und diese Filter.</translation>
    </message>
    <message>
        <source>This watch has never known a file, so it needs no adopting. Just start it.</source>
        <translation>Diese Überwachung kannte noch nie eine Datei, es gibt also nichts zu übernehmen. Starten Sie sie einfach.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The history was kept. Known files: %1.</source>
        <translation>Der Verlauf wurde beibehalten. Bekannte Dateien: %1.</translation>
    </message>
    <message>
        <source>The history is kept for %1, with the filters that the watch has now.</source>
        <translation>Der Verlauf für %1 wird beibehalten, mit den jetzigen Filtern der Überwachung.</translation>
    </message>
    <message>
        <source>The history is carried over from %1 to %2.</source>
        <translation>Der Verlauf wird von %1 nach %2 übernommen.</translation>
    </message>
    <message>
        <source>Files that stay known: %1.</source>
        <translation>Dateien, die bekannt bleiben: %1.</translation>
    </message>
    <message>
        <source>Stays known: %1</source>
        <translation>Bleibt bekannt: %1</translation>
    </message>
    <message>
        <source>Files that arrived meanwhile, and are processed: %1.</source>
        <translation>Inzwischen eingetroffene Dateien, die verarbeitet werden: %1.</translation>
    </message>
    <message>
        <source>Arrived meanwhile: %1</source>
        <translation>Inzwischen eingetroffen: %1</translation>
    </message>
    <message>
        <source>Files that only the new settings cover, and that are processed: %1.</source>
        <translation>Dateien, die nur die neuen Einstellungen erfassen und die verarbeitet werden: %1.</translation>
    </message>
    <message>
        <source>Newly covered: %1</source>
        <translation>Neu erfasst: %1</translation>
    </message>
    <message>
        <source>Files that only the new settings cover, and that are passed over: %1.</source>
        <translation>Dateien, die nur die neuen Einstellungen erfassen und die übergangen werden: %1.</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>Übergangen: %1</translation>
    </message>
    <message>
        <source>Files that the new settings leave out, and that are forgotten with no event: %1.</source>
        <translation>Dateien, die die neuen Einstellungen auslassen und die ohne Ereignis vergessen werden: %1.</translation>
    </message>
    <message>
        <source>Forgotten: %1</source>
        <translation>Vergessen: %1</translation>
    </message>
    <message>
        <source>Known files that have changed, and come as MODIFIED: %1.</source>
        <translation>Bekannte Dateien, die sich geändert haben und als MODIFIED gemeldet werden: %1.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Known files that differ only in their dates, and are taken as the same: %1.</source>
        <translation>Bekannte Dateien, die sich nur im Datum unterscheiden und als gleich gelten: %1.</translation>
    </message>
    <message>
        <source>Other date: %1</source>
        <translation>Anderes Datum: %1</translation>
    </message>
    <message>
        <source>Warning: known files that differ only in their dates: %1. They come as MODIFIED, unless you ignore the dates.</source>
        <translation>Warnung: Bekannte Dateien, die sich nur im Datum unterscheiden: %1. Sie werden als MODIFIED gemeldet, sofern Sie das Datum nicht ignorieren.</translation>
    </message>
    <message>
        <source>Warning: known files that are missing there: %1. They count as deleted, unless they are back before the watch starts.</source>
        <translation>Warnung: Bekannte Dateien, die dort fehlen: %1. Sie gelten als gelöscht, sofern sie nicht vor dem Start der Überwachung zurück sind.</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlt: %1</translation>
    </message>
    <message>
        <source>Warning: folders that cannot be read: %1, such as %2. Their files that are not known come as CREATED once they can be read.</source>
        <translation>Warnung: Nicht lesbare Ordner: %1, etwa %2. Ihre unbekannten Dateien werden als CREATED gemeldet, sobald sie lesbar sind.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the pattern %2</source>
        <translation>„%1“ im Muster %2</translation>
    </message>
    <message>
        <source>%1 exists and is not Hop&apos;s checkpoint of this watch. Choose another name.</source>
        <translation>%1 existiert und ist nicht der Hop-Checkpoint dieser Überwachung. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Hop takes one pattern of each kind. Set its syntax to REGEXP, include to &quot;%1&quot; and exclude to &quot;%2&quot;.</source>
        <translation>Hop nimmt ein Muster jeder Art. Stellen Sie dort die Syntax auf REGEXP, das Einschlussmuster auf „%1“ und das Ausschlussmuster auf „%2“.</translation>
    </message>
    <message>
        <source>Undelivered events, which Hop will send: %1.</source>
        <translation>Nicht zugestellte Ereignisse, die Hop senden wird: %1.</translation>
    </message>
    <message>
        <source>Warning: undelivered events whose file was moved away: %1. Move the files back for Hop to send them.</source>
        <translation>Warnung: Nicht zugestellte Ereignisse, deren Datei verschoben wurde: %1. Verschieben Sie die Dateien zurück, damit Hop sie sendet.</translation>
    </message>
    <message>
        <source>Warning: files left out because their name is not UTF-8 or their date is before 1970: %1.</source>
        <translation>Warnung: Ausgelassene Dateien, deren Name kein UTF-8 ist oder deren Datum vor 1970 liegt: %1.</translation>
    </message>
    <message>
        <source>Warning: Hop does not wait for markers, and sends those that match its filters as files.</source>
        <translation>Warnung: Hop wartet nicht auf Markierungsdateien und sendet die, die zu seinen Filtern passen, als Dateien.</translation>
    </message>
    <message>
        <source>Hop cannot express %1, so it would watch other files. Change the watch to do without it, use adopt, and export again.</source>
        <translation>Hop kann %1 nicht ausdrücken und würde andere Dateien überwachen. Ändern Sie die Überwachung so, dass sie ohne auskommt, verwenden Sie adopt und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The checkpoint for Hop cannot be written (%1). Choose another place for it.</source>
        <translation>Der Checkpoint für Hop kann nicht geschrieben werden (%1). Wählen Sie einen anderen Ort dafür.</translation>
    </message>
    <message>
        <source>Warning: the watch is still running, so Hop will repeat what it delivers from now on.</source>
        <translation>Warnung: Die Überwachung läuft noch, daher wird Hop wiederholen, was sie ab jetzt zustellt.</translation>
    </message>
    <message>
        <source>It lacks the group &quot;%1&quot; and its other topics. To take those too, back up everything (backup --all).</source>
        <translation>Ihr fehlen die Gruppe „%1“ und deren andere Themen. Um auch diese zu sichern, sichern Sie alles (backup --all).</translation>
    </message>
    <message>
        <source>%1 is not one of this watch&apos;s archives.</source>
        <translation>%1 ist keines der Archive dieser Überwachung.</translation>
    </message>
    <message>
        <source>An archive cannot be removed (%1). Check its permissions.</source>
        <translation>Ein Archiv kann nicht entfernt werden (%1). Prüfen Sie seine Berechtigungen.</translation>
    </message>
    <message>
        <source>Archives removed: %1.</source>
        <translation>Entfernte Archive: %1.</translation>
    </message>
    <message>
        <source>The change did not finish (%1). Fix that, and try again.</source>
        <translation>Die Änderung wurde nicht abgeschlossen (%1). Beheben Sie das und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Matching files that a step moved away, and that are redone from where they lie: %1.</source>
        <translation>Passende Dateien, die ein Schritt verschoben hat und die von dort aus erneut verarbeitet werden: %1.</translation>
    </message>
    <message>
        <source>Matching files that a step moved away: %1. They do not come again unless you redo them.</source>
        <translation>Passende Dateien, die ein Schritt verschoben hat: %1. Sie werden nur erneut gemeldet, wenn Sie sie erneut verarbeiten lassen.</translation>
    </message>
    <message>
        <source>Moved away: %1</source>
        <translation>Verschoben: %1</translation>
    </message>
    <message>
        <source>Moved files that are redone when the watch runs: %1.</source>
        <translation>Verschobene Dateien, die erneut verarbeitet werden, wenn die Überwachung läuft: %1.</translation>
    </message>
    <message>
        <source>Warning: the backup was made for another root or other filters (%1). Before the watch can start, use adopt to keep that history, or change its settings to match.</source>
        <translation>Warnung: Die Sicherung wurde für einen anderen Stammordner oder andere Filter erstellt (%1). Damit die Überwachung startet, übernehmen Sie diesen Verlauf mit adopt oder passen Sie ihre Einstellungen an.</translation>
    </message>
    <message>
        <source>Use adopt to keep its history, or change the setting back. A new id, or clearing the saved history, starts over without it.</source>
        <translation>Verwenden Sie adopt, um den Verlauf beizubehalten, oder setzen Sie die Einstellung zurück. Eine neue id oder das Löschen des Verlaufs beginnt ohne ihn von vorn.</translation>
    </message>
    <message>
        <source>Undelivered events left for the next run: %1.</source>
        <translation>Nicht zugestellte Ereignisse, die für den nächsten Lauf bleiben: %1.</translation>
    </message>
    <message>
        <source>%1 is busy and admits no more logins: %2. Check what else is logged in to this account.</source>
        <translation>%1 ist ausgelastet und lässt keine weitere Anmeldung zu: %2. Prüfen Sie, was sonst mit diesem Konto angemeldet ist.</translation>
    </message>
    <message>
        <source>%1 rejected the login (%2). Fix it with &quot;rclone config&quot;.</source>
        <translation>%1 hat die Anmeldung abgelehnt (%2). Korrigieren Sie sie mit &quot;rclone config&quot;.</translation>
    </message>
    <message>
        <source>The FTP server lists %1 entries, a length at which some servers cut a listing short</source>
        <translation>Der FTP-Server listet %1 Einträge auf; bei dieser Länge schneiden manche Server die Liste ab</translation>
    </message>
    <message>
        <source>It exists, but the server refuses to list it</source>
        <translation>Er existiert, aber der Server verweigert das Auflisten</translation>
    </message>
    <message>
        <source>rclone reported a move to %1, but the file is not there.</source>
        <translation>rclone hat ein Verschieben nach %1 gemeldet, aber die Datei ist nicht dort.</translation>
    </message>
    <message>
        <source>Its listing did not end within %1 (listing_timeout_ms)</source>
        <translation>Das Auflisten war nach %1 nicht beendet (listing_timeout_ms)</translation>
    </message>
    <message>
        <source>Labels, such as a partner&apos;s name, by which watches are chosen together.</source>
        <translation>Schlagwörter, etwa der Name eines Partners, mit denen Überwachungen gemeinsam ausgewählt werden.</translation>
    </message>
    <message>
        <source>Ready files are waiting, because maximum_undelivered (%1) is reached. Nothing is dropped. Fix the receiver, or retry or discard failed events.</source>
        <translation>Bereite Dateien warten, weil maximum_undelivered (%1) erreicht ist. Nichts geht verloren. Setzen Sie den Empfänger instand oder wiederholen bzw. verwerfen Sie fehlgeschlagene Ereignisse.</translation>
    </message>
    <message>
        <source>It waits for the marker &quot;%1&quot; (done_file), which is missing.</source>
        <translation>Die Datei wartet auf die Markierungsdatei „%1“ (done_file), die fehlt.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) is still being written.</source>
        <translation>Ihre Markierungsdatei „%1“ (done_file) wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) is older than the file. Write the marker again, or set marker_order = &quot;ANY&quot; if the sender writes it first.</source>
        <translation>Ihre Markierungsdatei „%1“ (done_file) ist älter als die Datei. Schreiben Sie die Markierungsdatei erneut, oder setzen Sie marker_order = &quot;ANY&quot;, falls der Absender sie zuerst schreibt.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) was used for an earlier file of this name. Write the marker again.</source>
        <translation>Ihre Markierungsdatei „%1“ (done_file) wurde für eine frühere Datei dieses Namens verwendet. Schreiben Sie die Markierungsdatei erneut.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) was used for an earlier file of this name, and is older than this one. Write the marker again.</source>
        <translation>Ihre Markierungsdatei „%1“ (done_file) wurde für eine frühere Datei dieses Namens verwendet und ist älter als diese. Schreiben Sie die Markierungsdatei erneut.</translation>
    </message>
    <message>
        <source>It goes together with the other files of the marker &quot;%1&quot; (done_file), once none of them is still arriving.</source>
        <translation>Die Datei geht gemeinsam mit den anderen Dateien der Markierungsdatei „%1“ (done_file), sobald keine von ihnen mehr eintrifft.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still open for writing after %2, and is reported as it is. To wait until it is closed, set wait_until_closed = &quot;ALWAYS&quot;.</source>
        <translation>„%1“ ist nach %2 noch zum Schreiben geöffnet und wird so gemeldet, wie sie ist. Um bis zum Schließen zu warten, setzen Sie wait_until_closed = &quot;ALWAYS&quot;.</translation>
    </message>
    <message>
        <source>A program has it open for writing. It will come when it has been closed (wait_until_closed).</source>
        <translation>Ein Programm hat die Datei zum Schreiben geöffnet. Sie kommt, wenn sie geschlossen wurde (wait_until_closed).</translation>
    </message>
    <message>
        <source>It waits for another %1 at most.</source>
        <translation>Sie wartet höchstens noch %1.</translation>
    </message>
    <message>
        <source>The batch %1 of the group %2 has failed, and waits until the group&apos;s step is retried or discarded (--group). It failed in %3</source>
        <translation>Der Stapel %1 der Gruppe %2 ist fehlgeschlagen und wartet, bis der Schritt der Gruppe wiederholt oder verworfen wird (--group). Er scheiterte in %3</translation>
    </message>
    <message>
        <source>The batch waits for &quot;%1&quot;, which is still arriving in the topic %2.</source>
        <translation>Der Stapel wartet auf „%1“; die Datei trifft im Thema %2 noch ein.</translation>
    </message>
    <message>
        <source>The command changes the file in place, as OCR does. That change belongs to the event, and gives no other.</source>
        <translation>Der Befehl ändert die Datei an Ort und Stelle, wie es OCR tut. Diese Änderung gehört zum Ereignis und löst kein weiteres aus.</translation>
    </message>
    <message>
        <source>This step is not about one file. Remove this key.</source>
        <translation>Dieser Schritt betrifft keine einzelne Datei. Entfernen Sie diesen Schlüssel.</translation>
    </message>
    <message>
        <source>%1 is no longer mounted, and a move from there is half done. Mount it again.</source>
        <translation>%1 ist nicht mehr eingehängt, und ein Verschieben von dort ist halb erledigt. Hängen Sie es wieder ein.</translation>
    </message>
    <message>
        <source>Until then the file is kept as %1.</source>
        <translation>Bis dahin wird die Datei als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>The file was gone when it was to be moved, so somebody else has taken it.</source>
        <translation>Die Datei war weg, als sie verschoben werden sollte; jemand anderes hat sie also genommen.</translation>
    </message>
    <message>
        <source>The step failed: %1. Fix that, then retry.</source>
        <translation>Der Schritt ist fehlgeschlagen: %1. Beheben Sie das und wiederholen Sie ihn dann.</translation>
    </message>
    <message>
        <source>The file has changed during step %1, %2 times in a row. If that command changes it on purpose, set edits_file = true on the step, then retry.</source>
        <translation>Die Datei hat sich während Schritt %1 geändert, %2-mal in Folge. Wenn dieser Befehl sie absichtlich ändert, setzen Sie für den Schritt edits_file = true und wiederholen Sie ihn dann.</translation>
    </message>
    <message>
        <source>A newer version of the file has come since.</source>
        <translation>Inzwischen ist eine neuere Version der Datei gekommen.</translation>
    </message>
    <message>
        <source>A newer version of the file has come since, and has the event %1.</source>
        <translation>Inzwischen ist eine neuere Version der Datei gekommen; sie hat das Ereignis %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: the event %2 is superseded. %3</source>
        <translation>„%1“: Das Ereignis %2 ist abgelöst. %3</translation>
    </message>
    <message>
        <source>The move of &quot;%1&quot; is half done, and is undone at the next start: %2</source>
        <translation>Das Verschieben von „%1“ ist halb erledigt und wird beim nächsten Start rückgängig gemacht: %2</translation>
    </message>
    <message>
        <source>An earlier step has taken the file, so there was nothing to move.</source>
        <translation>Ein früherer Schritt hat die Datei genommen, daher gab es nichts zu verschieben.</translation>
    </message>
    <message>
        <source>It was not moved to failed_dir, because it is being changed.</source>
        <translation>Sie wurde nicht nach failed_dir verschoben, weil sie gerade geändert wird.</translation>
    </message>
    <message>
        <source>The step failed.</source>
        <translation>Der Schritt ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Gave up on &quot;%1&quot; (event %2): %3</source>
        <translation>„%1“ wurde aufgegeben (Ereignis %2): %3</translation>
    </message>
    <message>
        <source>The step to %1 has not answered for over %2 (timeout_ms), and cannot be ended. Check that disk or share; nothing is lost.</source>
        <translation>Der Schritt nach %1 antwortet seit über %2 nicht (timeout_ms) und lässt sich nicht beenden. Prüfen Sie diesen Datenträger oder diese Freigabe; nichts geht verloren.</translation>
    </message>
    <message>
        <source>%1 is no longer mounted, so nothing is written there. Mount it again, or use retry to accept it as it is.</source>
        <translation>%1 ist nicht mehr eingehängt, daher wird dort nichts geschrieben. Hängen Sie es wieder ein, oder akzeptieren Sie es mit retry so, wie es ist.</translation>
    </message>
    <message>
        <source>A program has it open for writing, so its next step waits until it is closed.</source>
        <translation>Ein Programm hat sie zum Schreiben geöffnet, daher wartet ihr nächster Schritt, bis sie geschlossen ist.</translation>
    </message>
    <message>
        <source>It is not there, so its next step waits until it is back or is known to be deleted. Check that its folder is mounted.</source>
        <translation>Sie ist nicht da, daher wartet ihr nächster Schritt, bis sie zurück ist oder ihre Löschung feststeht. Prüfen Sie, ob ihr Ordner eingehängt ist.</translation>
    </message>
    <message>
        <source>It has changed since its event, so its next step waits until it is ready again.</source>
        <translation>Sie hat sich seit ihrem Ereignis geändert, daher wartet ihr nächster Schritt, bis sie wieder bereit ist.</translation>
    </message>
    <message>
        <source>Its %1 event ended early. %2</source>
        <translation>Ihr Ereignis %1 wurde vorzeitig beendet. %2</translation>
    </message>
    <message>
        <source>The file is being changed. Try again when it is complete.</source>
        <translation>Die Datei wird gerade geändert. Versuchen Sie es erneut, wenn sie vollständig ist.</translation>
    </message>
    <message>
        <source>sudo by %1</source>
        <translation>sudo von %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>%1 asks for a scan: %2</source>
        <translation>%1 fordert eine Suche an: %2</translation>
    </message>
    <message>
        <source>Its %1 event was delivered at %2.</source>
        <translation>Ihr %1-Ereignis wurde am %2 zugestellt.</translation>
    </message>
    <message>
        <source>Its %1 event of %2 was delivered.</source>
        <translation>Ihr %1-Ereignis vom %2 wurde zugestellt.</translation>
    </message>
    <message>
        <source>Use redo to send the file again.</source>
        <translation>Mit redo senden Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Something has since moved or removed it; it was found gone at %1.</source>
        <translation>Seitdem wurde sie verschoben oder entfernt; ihr Fehlen fiel am %1 auf.</translation>
    </message>
    <message>
        <source>Something has since moved or removed it.</source>
        <translation>Seitdem wurde sie verschoben oder entfernt.</translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust for TLS. A webhook trusts only these; NATS trusts the system&apos;s too.</source>
        <translation>Eine PEM-Datei mit den Zertifizierungsstellen, denen für TLS vertraut wird. Ein Webhook vertraut nur diesen, NATS auch denen des Systems.</translation>
    </message>
    <message>
        <source>%1 rejected the login: the password or token is wrong. Check secret.</source>
        <translation>%1 hat die Anmeldung abgelehnt: Das Passwort oder Token ist falsch. Prüfen Sie secret.</translation>
    </message>
    <message>
        <source>No stream at %1 acknowledged the event. Check that one takes its subject.</source>
        <translation>Kein Stream auf %1 hat das Ereignis bestätigt. Prüfen Sie, ob einer sein Subject annimmt.</translation>
    </message>
    <message>
        <source>Known files are missing from a listing that may be cut: %1, such as &quot;%2&quot;. %3. Their deletion is held until a listing of another length shows it, or you approve it.</source>
        <translation>Bekannte Dateien fehlen in einer Liste, die abgeschnitten sein kann: %1, etwa „%2“. %3. Ihre Löschung wird zurückgehalten, bis eine Liste anderer Länge sie zeigt oder Sie sie bestätigen.</translation>
    </message>
    <message>
        <source>The times of %1 files moved by %2 while their sizes stayed the same. That is taken for a change of the server&apos;s time zone, and gives no events.</source>
        <translation>Die Zeiten von %1 Dateien haben sich bei gleicher Größe um %2 verschoben. Das gilt als Wechsel der Zeitzone des Servers und ergibt keine Ereignisse.</translation>
    </message>
    <message>
        <source>The path &quot;%1…&quot; is too long. A path may have 4096 bytes and 1024 components.</source>
        <translation>Der Pfad „%1…“ ist zu lang. Ein Pfad darf 4096 Bytes und 1024 Bestandteile haben.</translation>
    </message>
    <message>
        <source>%1 does not answer, so it was not checked. Check the mount that holds it.</source>
        <translation>%1 antwortet nicht und wurde daher nicht geprüft. Prüfen Sie das eingehängte Laufwerk.</translation>
    </message>
    <message>
        <source>That is too much for one request. Stop its process, and ask again.</source>
        <translation>Das ist zu viel für eine Anfrage. Beenden Sie den Prozess und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No further thread can be started. Raise the limit on tasks (ulimit -u, TasksMax) or on address space (ulimit -v, LimitAS), or run fewer watches in one process.</source>
        <translation>Es kann kein weiterer Thread gestartet werden. Erhöhen Sie die Grenze für Tasks (ulimit -u, TasksMax) oder den Adressraum (ulimit -v, LimitAS), oder führen Sie weniger Überwachungen in einem Prozess aus.</translation>
    </message>
    <message>
        <source>The saved state cannot be opened: %1. Raise that limit.</source>
        <translation>Der gespeicherte Zustand kann nicht geöffnet werden: %1. Erhöhen Sie diese Grenze.</translation>
    </message>
    <message>
        <source>The state folder %1 does not answer. Check the mount that holds it.</source>
        <translation>Der Zustandsordner %1 antwortet nicht. Prüfen Sie das eingehängte Laufwerk.</translation>
    </message>
    <message>
        <source>%1 alerts wait for one step, so the oldest are being dropped. Check its receiver. The log has them all.</source>
        <translation>%1 Alarme warten auf einen Schritt, daher werden die ältesten verworfen. Prüfen Sie dessen Empfänger. Das Protokoll enthält alle.</translation>
    </message>
    <message>
        <source>Alerts that were dropped: %1.</source>
        <translation>Verworfene Alarme: %1.</translation>
    </message>
    <message>
        <source>In this order: stop, adopt, reload, start.</source>
        <translation>In dieser Reihenfolge: stop, adopt, reload, start.</translation>
    </message>
    <message>
        <source>The limit of %1 open files leaves no room to run it. Raise that limit (ulimit -n, LimitNOFILE) to at least %2.</source>
        <translation>Die Grenze von %1 offenen Dateien reicht dafür nicht aus. Erhöhen Sie sie (ulimit -n, LimitNOFILE) auf mindestens %2.</translation>
    </message>
    <message>
        <source>Other processes cannot reach it: %1.</source>
        <translation>Andere Prozesse können sie nicht erreichen: %1.</translation>
    </message>
    <message>
        <source>Not reloaded; the watches go on as they were.</source>
        <translation>Nicht neu geladen; die Überwachungen laufen unverändert weiter.</translation>
    </message>
    <message>
        <source>Read the configuration again.</source>
        <translation>Die Konfiguration wurde neu gelesen.</translation>
    </message>
    <message>
        <source>The window cannot find this service: %1. Set state_dir in [defaults] to a folder that it may write.</source>
        <translation>Das Fenster kann diesen Dienst nicht finden: %1. Setzen Sie state_dir in [defaults] auf einen Ordner, in den er schreiben darf.</translation>
    </message>
    <message>
        <source>It has not stopped in time, and is left as it is. Nothing that it recorded is lost. Check whether one of its folders is on a mount that hangs.</source>
        <translation>Sie hat nicht rechtzeitig angehalten und bleibt, wie sie ist. Nichts Aufgezeichnetes geht verloren. Prüfen Sie, ob einer ihrer Ordner auf einem hängenden Laufwerk liegt.</translation>
    </message>
    <message>
        <source>No watch has the tag &quot;%1&quot;.</source>
        <translation>Keine Überwachung hat das Schlagwort „%1“.</translation>
    </message>
    <message>
        <source>None of these has one of the tags, so this step never runs. Remove one of the two keys.</source>
        <translation>Keine davon hat eines der Schlagwörter, daher läuft dieser Schritt nie. Entfernen Sie einen der beiden Schlüssel.</translation>
    </message>
    <message>
        <source>Say when the files are due: set by, such as &quot;07:30&quot;, or every, such as &quot;1h&quot;.</source>
        <translation>Geben Sie an, wann die Dateien fällig sind: mit by, etwa &quot;07:30&quot;, oder mit every, etwa &quot;1h&quot;.</translation>
    </message>
    <message>
        <source>This goes with every, not with by. Remove it.</source>
        <translation>Dies gehört zu every, nicht zu by. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>A deadline has either by or every. Remove one of them.</source>
        <translation>Eine Frist hat entweder by oder every. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>A period lasts from a second to a day. Write it like &quot;15m&quot; or &quot;1h&quot;.</source>
        <translation>Ein Zeitraum dauert zwischen einer Sekunde und einem Tag. Schreiben Sie ihn wie &quot;15m&quot; oder &quot;1h&quot;.</translation>
    </message>
    <message>
        <source>Periods are counted from midnight, and none of them fits between from and until. Shorten the period, or widen those.</source>
        <translation>Zeiträume zählen ab Mitternacht, und keiner passt zwischen from und until. Kürzen Sie den Zeitraum oder erweitern Sie diese.</translation>
    </message>
    <message>
        <source>There is no day 0. The first is 1, and the last is -1.</source>
        <translation>Es gibt keinen Tag 0. Der erste ist 1, der letzte -1.</translation>
    </message>
    <message>
        <source>It only changes how day_of_month counts. To leave out weekends, set days.</source>
        <translation>Dies ändert nur, wie day_of_month zählt. Um Wochenenden auszulassen, setzen Sie days.</translation>
    </message>
    <message>
        <source>Weekends count too, since days is not set. Set it to the working days.</source>
        <translation>Wochenenden zählen mit, da days nicht gesetzt ist. Setzen Sie es auf die Arbeitstage.</translation>
    </message>
    <message>
        <source>No month has that many business days. Choose a lower number, or -1.</source>
        <translation>Kein Monat hat so viele Arbeitstage. Wählen Sie eine kleinere Zahl oder -1.</translation>
    </message>
    <message>
        <source>The dates that a pattern can hold are written like {due:%Y%m%d} and {previous_business_day:%Y%m%d}.</source>
        <translation>Daten in einem Muster schreibt man wie {due:%Y%m%d} und {previous_business_day:%Y%m%d}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a span of time. Write it like &quot;02:00-03:00&quot; or &quot;SAT 22:00-SUN 06:00&quot;.</source>
        <translation>„%1“ ist keine Zeitspanne. Schreiben Sie sie wie &quot;02:00-03:00&quot; oder &quot;SAT 22:00-SUN 06:00&quot;.</translation>
    </message>
    <message>
        <source>Line %1 of %2, &quot;%3&quot;, has no valid date. Write it like 2026-12-25.</source>
        <translation>Zeile %1 von %2, „%3“, enthält kein gültiges Datum. Schreiben Sie es wie 2026-12-25.</translation>
    </message>
    <message>
        <source>It is not a text file. Save it as CSV or iCalendar.</source>
        <translation>Dies ist keine Textdatei. Speichern Sie sie als CSV oder iCalendar.</translation>
    </message>
    <message>
        <source>Line %1 of %2, &quot;%3&quot;, is ambiguous: the file does not show whether the day or the month comes first. Write it like 2026-12-25.</source>
        <translation>Zeile %1 von %2, „%3“, ist mehrdeutig: Die Datei zeigt nicht, ob Tag oder Monat zuerst steht. Schreiben Sie es wie 2026-12-25.</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; is not a whole day with a valid date. Make it an all-day event, or remove it.</source>
        <translation>Der Termin „%1“ ist kein ganzer Tag mit gültigem Datum. Machen Sie ihn ganztägig oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>Its events cover more than %1 days. Export only the holidays.</source>
        <translation>Die Termine umfassen mehr als %1 Tage. Exportieren Sie nur die Feiertage.</translation>
    </message>
    <message>
        <source>It is not a complete iCalendar file. Export it again.</source>
        <translation>Dies ist keine vollständige iCalendar-Datei. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>A login needs both user and secret. Set both, or neither.</source>
        <translation>Eine Anmeldung braucht user und secret. Setzen Sie beide oder keines.</translation>
    </message>
    <message>
        <source>With NONE, the password is sent in the clear. Choose STARTTLS or TLS.</source>
        <translation>Mit NONE wird das Passwort unverschlüsselt gesendet. Wählen Sie STARTTLS oder TLS.</translation>
    </message>
    <message>
        <source>With NONE, nothing is encrypted. Choose STARTTLS or TLS, or remove this key.</source>
        <translation>Mit NONE wird nichts verschlüsselt. Wählen Sie STARTTLS oder TLS, oder entfernen Sie diesen Schlüssel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses this connection. Change or remove that first.</source>
        <translation>„%1“ verwendet diese Verbindung. Ändern oder entfernen Sie das zuerst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one e-mail address. Write it like operations@example.com.</source>
        <translation>„%1“ ist keine einzelne E-Mail-Adresse. Schreiben Sie sie wie operations@example.com.</translation>
    </message>
    <message>
        <source>The time zone of its pauses and deadlines, such as Europe/Berlin. By default, the system&apos;s.</source>
        <translation>Die Zeitzone ihrer Pausen und Fristen, etwa Europe/Berlin. Standardmäßig die des Systems.</translation>
    </message>
    <message>
        <source>Times at which no step starts, such as 02:00-03:00 or SAT 22:00-SUN 06:00. Files are still recorded.</source>
        <translation>Zeiten, in denen kein Schritt beginnt, etwa 02:00-03:00 oder SAT 22:00-SUN 06:00. Dateien werden weiter erfasst.</translation>
    </message>
    <message>
        <source>How long the step may take: by default 10 minutes, 30 seconds for webhook and nats, or a minute for a mail with no attachment.</source>
        <translation>Wie lange der Schritt dauern darf: standardmäßig 10 Minuten, 30 Sekunden für webhook und nats, eine Minute für eine Mail ohne Anhang.</translation>
    </message>
    <message>
        <source>JSON to send in place of the usual. Each {field} in it is filled in and escaped.</source>
        <translation>JSON, das statt des üblichen gesendet wird. Jedes {field} darin wird eingesetzt und maskiert.</translation>
    </message>
    <message>
        <source>The addresses that get the mail.</source>
        <translation>Die Adressen, die die Mail erhalten.</translation>
    </message>
    <message>
        <source>The mail&apos;s subject, or the NATS subject to publish to. NATS needs one, and a JetStream stream that covers it.</source>
        <translation>Der Betreff der Mail oder das NATS-Subject. NATS braucht eines, und einen JetStream-Stream, der es abdeckt.</translation>
    </message>
    <message>
        <source>Attaches the file, if it has at most 20 MiB.</source>
        <translation>Hängt die Datei an, wenn sie höchstens 20 MiB hat.</translation>
    </message>
    <message>
        <source>In place of by: a period such as 1h or 15m, counted from midnight. Each period needs its own files.</source>
        <translation>Statt by: ein Zeitraum wie 1h oder 15m, ab Mitternacht gezählt. Jeder Zeitraum braucht eigene Dateien.</translation>
    </message>
    <message>
        <source>When the count starts, or the first period. By default at midnight. A time later than by or until is on the day before.</source>
        <translation>Wann die Zählung oder der erste Zeitraum beginnt. Standardmäßig um Mitternacht. Eine Zeit nach by oder until liegt am Vortag.</translation>
    </message>
    <message>
        <source>With every: when the last period ends. By default at midnight.</source>
        <translation>Mit every: wann der letzte Zeitraum endet. Standardmäßig um Mitternacht.</translation>
    </message>
    <message>
        <source>With every: how long after the end of a period its files are still on time.</source>
        <translation>Mit every: wie lange nach dem Ende eines Zeitraums seine Dateien noch pünktlich sind.</translation>
    </message>
    <message>
        <source>The days of the month on which they are due. -1 is the last day.</source>
        <translation>Die Tage des Monats, an denen sie fällig sind. -1 ist der letzte Tag.</translation>
    </message>
    <message>
        <source>Makes day_of_month count only the days that days and the holidays allow.</source>
        <translation>Lässt day_of_month nur die Tage zählen, die days und die Feiertage zulassen.</translation>
    </message>
    <message>
        <source>The time zone, such as Europe/Berlin. By default, the watch&apos;s.</source>
        <translation>Die Zeitzone, etwa Europe/Berlin. Standardmäßig die der Überwachung.</translation>
    </message>
    <message>
        <source>The days on which nothing is due: an iCalendar file, or a list with a date such as 2026-12-25 in each row.</source>
        <translation>Die Tage, an denen nichts fällig ist: eine iCalendar-Datei oder eine Liste mit einem Datum wie 2026-12-25 je Zeile.</translation>
    </message>
    <message>
        <source>Counts only files whose name matches, in the watch&apos;s pattern syntax. {due:%Y%m%d} stands for the due day, and {previous_business_day:%Y%m%d} for the one before it.</source>
        <translation>Zählt nur Dateien mit passendem Namen, in der Mustersyntax der Überwachung. {due:%Y%m%d} steht für den Fälligkeitstag, {previous_business_day:%Y%m%d} für den Arbeitstag davor.</translation>
    </message>
    <message>
        <source>How many files are due.</source>
        <translation>Wie viele Dateien fällig sind.</translation>
    </message>
    <message>
        <source>Raises DUE_SOON this long before the deadline, if files are still missing.</source>
        <translation>Löst so lange vor der Frist DUE_SOON aus, wenn noch Dateien fehlen.</translation>
    </message>
    <message>
        <source>Only the alerts of these watches and groups. Empty means all.</source>
        <translation>Nur die Alarme dieser Überwachungen und Gruppen. Leer bedeutet alle.</translation>
    </message>
    <message>
        <source>Only the alerts of watches with one of these tags. Empty means all.</source>
        <translation>Nur die Alarme von Überwachungen mit einem dieser Schlagwörter. Leer bedeutet alle.</translation>
    </message>
    <message>
        <source>Only these kinds of alert. Empty means all.</source>
        <translation>Nur diese Arten von Alarmen. Leer bedeutet alle.</translation>
    </message>
    <message>
        <source>Repeats an open alert this often until it is acknowledged, and tells of further failed files.</source>
        <translation>Wiederholt einen offenen Alarm in diesem Abstand, bis er quittiert ist, und meldet weitere fehlgeschlagene Dateien.</translation>
    </message>
    <message>
        <source>The address of an outside monitor. It is called while every enabled watch is watching.</source>
        <translation>Die Adresse eines externen Monitors. Sie wird aufgerufen, solange jede aktivierte Überwachung läuft.</translation>
    </message>
    <message>
        <source>The time between two calls.</source>
        <translation>Die Zeit zwischen zwei Aufrufen.</translation>
    </message>
    <message>
        <source>The name by which watches and steps refer to this connection.</source>
        <translation>Der Name, mit dem Überwachungen und Schritte auf diese Verbindung verweisen.</translation>
    </message>
    <message>
        <source>SFTP is built in. The installed rclone brings S3, FTP, SMB, WebDAV, Azure and Google storage. SMTP sends mail.</source>
        <translation>SFTP ist eingebaut. Das installierte rclone bringt S3, FTP, SMB, WebDAV, Azure und Google Storage. SMTP sendet Mails.</translation>
    </message>
    <message>
        <source>The server&apos;s port: by default 22 for SFTP, and 587 for mail. Mail with TLS mostly needs 465.</source>
        <translation>Der Port des Servers: standardmäßig 22 für SFTP und 587 für Mail. Mail mit TLS braucht meist 465.</translation>
    </message>
    <message>
        <source>The account on the server. With none, SFTP uses your own user name, and mail is sent without a login.</source>
        <translation>Das Konto auf dem Server. Ohne Angabe nutzt SFTP Ihren Benutzernamen, und Mail wird ohne Anmeldung gesendet.</translation>
    </message>
    <message>
        <source>The address that mail is sent from.</source>
        <translation>Die Absenderadresse der Mails.</translation>
    </message>
    <message>
        <source>With STARTTLS, a server that does not offer it gets nothing. TLS encrypts from the start. NONE sends everything in the clear.</source>
        <translation>Mit STARTTLS erhält ein Server, der es nicht anbietet, nichts. TLS verschlüsselt von Anfang an. NONE sendet alles unverschlüsselt.</translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust for TLS, in place of the system&apos;s.</source>
        <translation>Eine PEM-Datei der Zertifizierungsstellen, denen für TLS statt denen des Systems vertraut wird.</translation>
    </message>
    <message>
        <source>This step is not about one file. Choose command, webhook or email.</source>
        <translation>Dieser Schritt betrifft keine einzelne Datei. Wählen Sie command, webhook oder email.</translation>
    </message>
    <message>
        <source>This is not a mail server. Name a [[connection]] of type &quot;smtp&quot;.</source>
        <translation>Dies ist kein Mailserver. Nennen Sie eine [[connection]] vom Typ &quot;smtp&quot;.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1. Write it like {&quot;text&quot;: &quot;{watch}&quot;}, with each field inside double quotes.</source>
        <translation>Dies ist kein gültiges JSON: %1. Schreiben Sie es wie {&quot;text&quot;: &quot;{watch}&quot;}, jedes Feld in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>A mail server has no folders. Name a connection of another type.</source>
        <translation>Ein Mailserver hat keine Ordner. Nennen Sie eine Verbindung anderen Typs.</translation>
    </message>
    <message>
        <source>The file is larger than the 20 MiB that can be attached. Turn attach off, or discard this event.</source>
        <translation>Die Datei ist größer als die 20 MiB, die sich anhängen lassen. Schalten Sie attach aus oder verwerfen Sie dieses Ereignis.</translation>
    </message>
    <message>
        <source>%1 does not offer STARTTLS, so nothing was sent to it. Check the port and security.</source>
        <translation>%1 bietet kein STARTTLS an, daher wurde nichts gesendet. Prüfen Sie port und security.</translation>
    </message>
    <message>
        <source>%1 rejected the login. Check user and secret.</source>
        <translation>%1 hat die Anmeldung abgelehnt. Prüfen Sie user und secret.</translation>
    </message>
    <message>
        <source>%1 refused the mail with code %2. Check from and recipients.</source>
        <translation>%1 hat die Mail mit Code %2 abgelehnt. Prüfen Sie from und recipients.</translation>
    </message>
    <message>
        <source>%1 takes no mail for now (code %2). Check the mail server.</source>
        <translation>%1 nimmt derzeit keine Mail an (Code %2). Prüfen Sie den Mailserver.</translation>
    </message>
    <message>
        <source>Watch: %1
Alert: %2
Since: %3
Machine: %4</source>
        <translation>Überwachung: %1
Alarm: %2
Seit: %3
Rechner: %4</translation>
    </message>
    <message>
        <source>%1: over: %2</source>
        <translation>%1: vorbei: %2</translation>
    </message>
    <message>
        <source>This ended at %1. Nothing needs to be done.

It said: %2</source>
        <translation>Dies endete um %1. Es ist nichts zu tun.

Die Meldung war: %2</translation>
    </message>
    <message>
        <source>%1: still open: %2</source>
        <translation>%1: noch offen: %2</translation>
    </message>
    <message>
        <source>To stop these reminders, acknowledge the alert in the window, or with &quot;watchpost-cli acknowledge&quot;.</source>
        <translation>Um diese Erinnerungen zu beenden, quittieren Sie den Alarm im Fenster oder mit &quot;watchpost-cli acknowledge&quot;.</translation>
    </message>
    <message>
        <source>A batch begins</source>
        <translation>Ein Stapel beginnt</translation>
    </message>
    <message>
        <source>A batch is delivered</source>
        <translation>Ein Stapel ist zugestellt</translation>
    </message>
    <message>
        <source>A batch has failed</source>
        <translation>Ein Stapel ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Group: %1
Batch: %2
Machine: %3</source>
        <translation>Gruppe: %1
Stapel: %2
Rechner: %3</translation>
    </message>
    <message>
        <source>%1 was deleted</source>
        <translation>%1 wurde gelöscht</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 wurde geändert</translation>
    </message>
    <message>
        <source>%1 has arrived</source>
        <translation>%1 ist eingetroffen</translation>
    </message>
    <message>
        <source>Watch: %1
File: %2
Size: %3
Seen: %4
Machine: %5</source>
        <translation>Überwachung: %1
Datei: %2
Größe: %3
Gesehen: %4
Rechner: %5</translation>
    </message>
    <message>
        <source>Files are late</source>
        <translation>Dateien sind verspätet</translation>
    </message>
    <message>
        <source>Too many files are undelivered</source>
        <translation>Zu viele Dateien sind nicht zugestellt</translation>
    </message>
    <message>
        <source>The folder cannot be reached</source>
        <translation>Der Ordner ist nicht erreichbar</translation>
    </message>
    <message>
        <source>The watch has failed</source>
        <translation>Die Überwachung ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Changes are noticed more slowly</source>
        <translation>Änderungen werden langsamer bemerkt</translation>
    </message>
    <message>
        <source>Some files cannot be read</source>
        <translation>Einige Dateien sind nicht lesbar</translation>
    </message>
    <message>
        <source>Deletions wait for approval</source>
        <translation>Löschungen warten auf Freigabe</translation>
    </message>
    <message>
        <source>A delivery has failed</source>
        <translation>Eine Zustellung ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The receiver is down</source>
        <translation>Der Empfänger ist ausgefallen</translation>
    </message>
    <message>
        <source>A batch is waiting</source>
        <translation>Ein Stapel wartet</translation>
    </message>
    <message>
        <source>No files are arriving</source>
        <translation>Es treffen keine Dateien ein</translation>
    </message>
    <message>
        <source>A file is dated in the future</source>
        <translation>Eine Datei ist in die Zukunft datiert</translation>
    </message>
    <message>
        <source>An operation is slow</source>
        <translation>Ein Vorgang ist langsam</translation>
    </message>
    <message>
        <source>A file has waited too long</source>
        <translation>Eine Datei wartet zu lange</translation>
    </message>
    <message>
        <source>Files are due soon</source>
        <translation>Dateien sind bald fällig</translation>
    </message>
    <message>
        <source>Something needs attention</source>
        <translation>Etwas braucht Aufmerksamkeit</translation>
    </message>
    <message>
        <source>The state folder %1 of &quot;%2&quot; is inside this watched folder. Its databases are passed over, but its other files give events. Move it, or add it to exclude_folders.</source>
        <translation>Der Zustandsordner %1 von „%2“ liegt in diesem überwachten Ordner. Seine Datenbanken werden übergangen, seine übrigen Dateien ergeben aber Ereignisse. Verlegen Sie ihn oder tragen Sie ihn in exclude_folders ein.</translation>
    </message>
    <message>
        <source>It is the database of another watch or group, which would lose its locks if it were opened.</source>
        <translation>Es ist die Datenbank einer anderen Überwachung oder Gruppe, die beim Öffnen ihre Sperren verlöre.</translation>
    </message>
    <message>
        <source>It is a sidecar (sidecars), so it gives no event, and travels with its file.</source>
        <translation>Sie ist eine Begleitdatei (sidecars), löst also kein Ereignis aus und folgt ihrer Datei.</translation>
    </message>
    <message>
        <source>A regular expression that is searched in the path below the root. Each named capture, such as (?&lt;day&gt;\d{8}), becomes a field for the steps.</source>
        <translation>Ein regulärer Ausdruck, der im Pfad unterhalb des Stammordners gesucht wird. Jede benannte Gruppe, etwa (?&lt;day&gt;\d{8}), wird zu einem Feld für die Schritte.</translation>
    </message>
    <message>
        <source>Companion files, such as {short_filename}.sha256. They give no events, and are downloaded, moved and deleted with their file.</source>
        <translation>Begleitdateien wie {short_filename}.sha256. Sie lösen keine Ereignisse aus und werden mit ihrer Datei heruntergeladen, verschoben und gelöscht.</translation>
    </message>
    <message>
        <source>Removes the folders that a move or a deletion of this watch has emptied, never the root.</source>
        <translation>Entfernt die Ordner, die ein Verschieben oder Löschen dieser Überwachung geleert hat, nie den Stammordner.</translation>
    </message>
    <message>
        <source>The events that it runs for. By default all, but a step that needs the file skips DELETED.</source>
        <translation>Die Ereignisse, bei denen er läuft. Standardmäßig alle, aber ein Schritt, der die Datei braucht, überspringt DELETED.</translation>
    </message>
    <message>
        <source>The step runs only for files whose name matches one of these patterns.</source>
        <translation>Der Schritt läuft nur für Dateien, deren Name zu einem dieser Muster passt.</translation>
    </message>
    <message>
        <source>The step does not run for files whose name matches one of these patterns.</source>
        <translation>Der Schritt läuft nicht für Dateien, deren Name zu einem dieser Muster passt.</translation>
    </message>
    <message>
        <source>If this step runs, the event ends with it, as delivered.</source>
        <translation>Wenn dieser Schritt läuft, endet das Ereignis mit ihm als zugestellt.</translation>
    </message>
    <message>
        <source>The name of a [[limit]], which bounds how many such steps run at a time across all watches.</source>
        <translation>Der Name eines [[limit]], das begrenzt, wie viele solcher Schritte über alle Überwachungen hinweg gleichzeitig laufen.</translation>
    </message>
    <message>
        <source>Runs the step for each file of the working folder whose name matches one of these patterns, in name order.</source>
        <translation>Führt den Schritt für jede Datei des Arbeitsordners aus, deren Name zu einem dieser Muster passt, nach Namen geordnet.</translation>
    </message>
    <message>
        <source>The file that the command makes. It writes to {output}, which gets this name on success and becomes the working file.</source>
        <translation>Die Datei, die der Befehl erzeugt. Er schreibt nach {output}; das erhält bei Erfolg diesen Namen und wird zur Arbeitsdatei.</translation>
    </message>
    <message>
        <source>The name of the connection to use. An upload uses the watch&apos;s own by default.</source>
        <translation>Der Name der zu verwendenden Verbindung. Ein Hochladen nutzt standardmäßig die der Überwachung.</translation>
    </message>
    <message>
        <source>What an upload sends in place of the working file, or a mail&apos;s text. By default a mail says what happened, to which watch, when, and what to do.</source>
        <translation>Was ein Hochladen anstelle der Arbeitsdatei sendet, oder der Text einer Mail. Standardmäßig sagt eine Mail, was wann bei welcher Überwachung geschah und was zu tun ist.</translation>
    </message>
    <message>
        <source>The destination folder, created as needed.</source>
        <translation>Der Zielordner; er wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>The name below the destination folder, in place of the path below the root.</source>
        <translation>Der Name unterhalb des Zielordners, anstelle des Pfads unterhalb des Stammordners.</translation>
    </message>
    <message>
        <source>What happens when that name is taken: the file gets a number, replaces the other, or fails.</source>
        <translation>Was geschieht, wenn der Name vergeben ist: Die Datei erhält eine Nummer, ersetzt die andere oder schlägt fehl.</translation>
    </message>
    <message>
        <source>SOURCE is the watched file. LOCAL is the working file, which the latest download, unpack or command made.</source>
        <translation>SOURCE ist die überwachte Datei. LOCAL ist die Arbeitsdatei, die das letzte Herunterladen, Entpacken oder der letzte Befehl erzeugt hat.</translation>
    </message>
    <message>
        <source>Removes the files that this step put there after so many days, if they are unchanged. Nothing else is touched.</source>
        <translation>Entfernt die Dateien, die dieser Schritt dort abgelegt hat, nach so vielen Tagen, sofern sie unverändert sind. Nichts anderes wird angerührt.</translation>
    </message>
    <message>
        <source>Sends the file under a hidden name, and renames it once it is complete. Turn it off for a server that forbids renames.</source>
        <translation>Sendet die Datei unter einem versteckten Namen und benennt sie um, sobald sie vollständig ist. Schalten Sie es bei einem Server aus, der Umbenennen verbietet.</translation>
    </message>
    <message>
        <source>How long a file&apos;s content is remembered.</source>
        <translation>Wie lange der Inhalt einer Datei gemerkt wird.</translation>
    </message>
    <message>
        <source>What is compared with the last 20 files that passed.</source>
        <translation>Was mit den letzten 20 durchgelassenen Dateien verglichen wird.</translation>
    </message>
    <message>
        <source>The name by which steps refer to this limit.</source>
        <translation>Der Name, unter dem Schritte auf dieses Limit verweisen.</translation>
    </message>
    <message>
        <source>How many of those steps may run at a time. The others wait their turn.</source>
        <translation>Wie viele dieser Schritte gleichzeitig laufen dürfen. Die anderen warten, bis sie an der Reihe sind.</translation>
    </message>
    <message>
        <source>There is no working folder yet. Put an unpack step before this one.</source>
        <translation>Es gibt noch keinen Arbeitsordner. Setzen Sie einen unpack-Schritt vor diesen.</translation>
    </message>
    <message>
        <source>No [[limit]] is named &quot;%1&quot;.</source>
        <translation>Kein [[limit]] heißt „%1“.</translation>
    </message>
    <message>
        <source>Another limit is named &quot;%1&quot;. Choose another name.</source>
        <translation>Ein anderes Limit heißt „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A step that runs for each file cannot make the next working file. Remove one of the two keys.</source>
        <translation>Ein Schritt, der für jede Datei läuft, kann nicht die nächste Arbeitsdatei erzeugen. Entfernen Sie einen der beiden Schlüssel.</translation>
    </message>
    <message>
        <source>The command must write to {output}, which it is not given. Add it to the arguments.</source>
        <translation>Der Befehl muss nach {output} schreiben, erhält es aber nicht. Fügen Sie es den Argumenten hinzu.</translation>
    </message>
    <message>
        <source>This is a name below the folder &quot;to&quot;. Write it like &quot;{date:%Y}/{short_filename}&quot;, with no &quot;..&quot; and no &quot;/&quot; at either end.</source>
        <translation>Dies ist ein Name unterhalb des Ordners „to“. Schreiben Sie ihn wie „{date:%Y}/{short_filename}“, ohne „..“ und ohne „/“ am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>Only files on this machine can be removed after a time. Remove this key.</source>
        <translation>Nur Dateien auf diesem Rechner können nach einer Zeit entfernt werden. Entfernen Sie diesen Schlüssel.</translation>
    </message>
    <message>
        <source>for_each goes through the working folder. Choose LOCAL, or remove this key.</source>
        <translation>for_each geht den Arbeitsordner durch. Wählen Sie LOCAL, oder entfernen Sie diesen Schlüssel.</translation>
    </message>
    <message>
        <source>for_each sends the files of the working folder. Remove one of the two keys.</source>
        <translation>for_each sendet die Dateien des Arbeitsordners. Entfernen Sie einen der beiden Schlüssel.</translation>
    </message>
    <message>
        <source>This step needs a connection. Name one.</source>
        <translation>Dieser Schritt braucht eine Verbindung. Nennen Sie eine.</translation>
    </message>
    <message>
        <source>This is a mail server, which takes no files. Name another connection.</source>
        <translation>Dies ist ein Mailserver, der keine Dateien annimmt. Nennen Sie eine andere Verbindung.</translation>
    </message>
    <message>
        <source>Write a path on the connection&apos;s server, such as /outbox, and no URI.</source>
        <translation>Schreiben Sie einen Pfad auf dem Server der Verbindung, etwa /outbox, und keine URI.</translation>
    </message>
    <message>
        <source>There is a field named &quot;%1&quot; already. Give the capture another name.</source>
        <translation>Es gibt bereits ein Feld namens „%1“. Geben Sie der Gruppe einen anderen Namen.</translation>
    </message>
    <message>
        <source>It has no named capture. Write it like &apos;PAY_(?&lt;day&gt;\d{8})&apos;.</source>
        <translation>Er hat keine benannte Gruppe. Schreiben Sie ihn wie &apos;PAY_(?&lt;day&gt;\d{8})&apos;.</translation>
    </message>
    <message>
        <source>A sidecar is one name beside the file. Write it like &quot;{short_filename}.sha256&quot; or &quot;{stem}.xml&quot;.</source>
        <translation>Eine Begleitdatei ist ein Name neben der Datei. Schreiben Sie ihn wie „{short_filename}.sha256“ oder „{stem}.xml“.</translation>
    </message>
    <message>
        <source>%1 succeeded, but wrote nothing to {output}. Check its arguments.</source>
        <translation>%1 war erfolgreich, hat aber nichts nach {output} geschrieben. Prüfen Sie die Argumente.</translation>
    </message>
    <message>
        <source>This system&apos;s OpenSSL does not allow %1.</source>
        <translation>Das OpenSSL dieses Systems erlaubt %1 nicht.</translation>
    </message>
    <message>
        <source>For this file, &quot;as&quot; gives &quot;%1&quot;, which is no name below %2. Check the fields that it uses.</source>
        <translation>Für diese Datei ergibt „as“ „%1“, und das ist kein Name unterhalb von %2. Prüfen Sie die verwendeten Felder.</translation>
    </message>
    <message>
        <source>%1 exists already, and if_exists is FAIL. Remove it and retry, or discard the event.</source>
        <translation>%1 existiert bereits, und if_exists ist FAIL. Entfernen Sie es und wiederholen Sie, oder verwerfen Sie das Ereignis.</translation>
    </message>
    <message>
        <source>The working file %1 is no longer there. Put it back and retry, or use redo.</source>
        <translation>Die Arbeitsdatei %1 ist nicht mehr da. Legen Sie sie zurück und wiederholen Sie, oder verwenden Sie redo.</translation>
    </message>
    <message>
        <source>%1 is a folder, and this step takes one file. Set for_each, or put the step before the folder is made.</source>
        <translation>%1 ist ein Ordner, und dieser Schritt nimmt eine einzelne Datei. Setzen Sie for_each, oder stellen Sie den Schritt vor das Erzeugen des Ordners.</translation>
    </message>
    <message>
        <source>The sidecar %1 is still being written.</source>
        <translation>Die Begleitdatei %1 wird noch geschrieben.</translation>
    </message>
    <message>
        <source>The server has %1 of the %2 bytes that were sent. Check its free space.</source>
        <translation>Der Server hat %1 der %2 gesendeten Bytes. Prüfen Sie seinen freien Speicherplatz.</translation>
    </message>
    <message>
        <source>If the server forbids renames, set temporary_name = false.</source>
        <translation>Wenn der Server Umbenennen verbietet, setzen Sie temporary_name = false.</translation>
    </message>
    <message>
        <source>It has the same content as &quot;%1&quot;, which came at %2 (event %3). Use redo to send it anyway.</source>
        <translation>Sie hat denselben Inhalt wie „%1“, die am %2 kam (Ereignis %3). Mit redo senden Sie sie trotzdem.</translation>
    </message>
    <message>
        <source>It has %1 bytes, and the last %2 files had about %3.</source>
        <translation>Sie hat %1 Bytes, und die letzten %2 Dateien hatten etwa %3.</translation>
    </message>
    <message>
        <source>It starts with &quot;%1&quot;, and the last %2 files all started with &quot;%3&quot;.</source>
        <translation>Sie beginnt mit „%1“, und die letzten %2 Dateien begannen alle mit „%3“.</translation>
    </message>
    <message>
        <source>The event %1 has moved or deleted the file already.</source>
        <translation>Das Ereignis %1 hat die Datei bereits verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>Another program is changing the working file %1.</source>
        <translation>Ein anderes Programm ändert gerade die Arbeitsdatei %1.</translation>
    </message>
    <message>
        <source>The working folder cannot be read: %1. Use redo to make it anew.</source>
        <translation>Der Arbeitsordner kann nicht gelesen werden: %1. Mit redo erzeugen Sie ihn neu.</translation>
    </message>
    <message>
        <source>No further file in %1 matches for_each.</source>
        <translation>Keine weitere Datei in %1 passt zu for_each.</translation>
    </message>
    <message>
        <source>An unusual file is held</source>
        <translation>Eine ungewöhnliche Datei wird zurückgehalten</translation>
    </message>
    <message>
        <source>A step has deleted &quot;%1&quot;, so it cannot be sent again. Put a copy into the watched folder.</source>
        <translation>Ein Schritt hat „%1“ gelöscht, daher kann sie nicht erneut gesendet werden. Legen Sie eine Kopie in den überwachten Ordner.</translation>
    </message>
    <message>
        <source>The event %1 is not held. Check the ID in the list of events.</source>
        <translation>Das Ereignis %1 wird nicht zurückgehalten. Prüfen Sie die ID in der Ereignisliste.</translation>
    </message>
    <message>
        <source>It is held as unusual, and waits for release or discard (event %1). %2</source>
        <translation>Sie wird als ungewöhnlich zurückgehalten und wartet auf release oder discard (Ereignis %1). %2</translation>
    </message>
    <message>
        <source>A step has deleted it.</source>
        <translation>Ein Schritt hat sie gelöscht.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Its files would have paths of over 1024 components</source>
        <translation>Die Pfade seiner Dateien hätten mehr als 1024 Bestandteile</translation>
    </message>
    <message>
        <source>No topic is required, so it does nothing. Name them in required.</source>
        <translation>Kein Thema ist erforderlich, daher bewirkt dies nichts. Nennen Sie die Themen in required.</translation>
    </message>
    <message>
        <source>There is no key to search for. Set batch_key, such as &apos;^([^/]+)/&apos; for each subfolder.</source>
        <translation>Es gibt keinen Schlüssel, nach dem zu suchen wäre. Setzen Sie batch_key, etwa &apos;^([^/]+)/&apos; für jeden Unterordner.</translation>
    </message>
    <message>
        <source>The file with the expected MD5, SHA-1, SHA-256 or SHA-512 hash, such as {local_file}.sha256. A plain name lies beside the working file.</source>
        <translation>Die Datei mit dem erwarteten MD5-, SHA-1-, SHA-256- oder SHA-512-Hash, etwa {local_file}.sha256. Ein bloßer Name liegt neben der Arbeitsdatei.</translation>
    </message>
    <message>
        <source>An archive that unpacks to more bytes fails, and leaves nothing.</source>
        <translation>Ein Archiv, das entpackt mehr Bytes ergibt, schlägt fehl und hinterlässt nichts.</translation>
    </message>
    <message>
        <source>An archive with more files fails, and leaves nothing.</source>
        <translation>Ein Archiv mit mehr Dateien schlägt fehl und hinterlässt nichts.</translation>
    </message>
    <message>
        <source>Each batch of a key needs every required topic anew. Otherwise a topic that has come once for the key counts as present.</source>
        <translation>Jeder Stapel eines Schlüssels braucht jedes erforderliche Thema von Neuem. Sonst gilt ein Thema, das für den Schlüssel schon einmal kam, als vorhanden.</translation>
    </message>
    <message>
        <source>Where the batch key is searched: in the file&apos;s name, or in its path below the watched folder.</source>
        <translation>Wo der Stapelschlüssel gesucht wird: im Namen der Datei oder in ihrem Pfad unterhalb des überwachten Ordners.</translation>
    </message>
    <message>
        <source>What a later file of an earlier topic does. ALONE goes by itself. RERUN_LATER_TOPICS also sends the key&apos;s latest files of the later topics again, in the same batch.</source>
        <translation>Was eine spätere Datei eines früheren Themas bewirkt. Mit ALONE geht sie allein. RERUN_LATER_TOPICS sendet im selben Stapel auch die neuesten Dateien der späteren Themen dieses Schlüssels erneut.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Sie ist leer.</translation>
    </message>
    <message>
        <source>It holds no complete MD5, SHA-1, SHA-256 or SHA-512 hash.</source>
        <translation>Sie enthält keinen vollständigen MD5-, SHA-1-, SHA-256- oder SHA-512-Hash.</translation>
    </message>
    <message>
        <source>It names another file, &quot;%1&quot;, and not &quot;%2&quot;.</source>
        <translation>Sie nennt eine andere Datei, „%1“, und nicht „%2“.</translation>
    </message>
    <message>
        <source>If you expect that, raise maximum_size or maximum_files, then retry.</source>
        <translation>Falls Sie das erwarten, erhöhen Sie maximum_size oder maximum_files und wiederholen Sie.</translation>
    </message>
    <message>
        <source>Ask the sender for another one.</source>
        <translation>Bitten Sie den Absender um ein anderes.</translation>
    </message>
    <message>
        <source>%1 was not unpacked. %2 %3</source>
        <translation>Das Archiv %1 wurde nicht entpackt. %2 %3</translation>
    </message>
    <message>
        <source>Its entry %1 has too long a name.</source>
        <translation>Sein Eintrag %1 hat einen zu langen Namen.</translation>
    </message>
    <message>
        <source>It has more than %1 folders.</source>
        <translation>Es enthält mehr als %1 Ordner.</translation>
    </message>
    <message>
        <source>Its entry %1 would take the place of another.</source>
        <translation>Sein Eintrag %1 würde einen anderen ersetzen.</translation>
    </message>
    <message>
        <source>The checksum file %1 is missing, or is still being written. If it comes after its file, name it in done_file too.</source>
        <translation>Die Prüfsummendatei %1 fehlt oder wird noch geschrieben. Falls sie nach ihrer Datei kommt, nennen Sie sie auch in done_file.</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Sie ist größer als %1.</translation>
    </message>
    <message>
        <source>The checksum file %1 cannot be used. %2 Get a correct one, then retry.</source>
        <translation>Die Prüfsummendatei %1 ist nicht verwendbar. %2 Besorgen Sie eine richtige und wiederholen Sie.</translation>
    </message>
    <message>
        <source>The checksum does not match: the %1 of %2 is %3, but %4 says %5. Have the file sent again.</source>
        <translation>Die Prüfsumme stimmt nicht: Der %1 von %2 ist %3, aber %4 nennt %5. Lassen Sie die Datei erneut senden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not sent again after the correction, because it is no longer there.</source>
        <translation>„%1“ wird nach der Korrektur nicht erneut gesendet, weil die Datei nicht mehr da ist.</translation>
    </message>
    <message>
        <source>It is encrypted.</source>
        <translation>Es ist verschlüsselt.</translation>
    </message>
    <message>
        <source>It has more than %1 files.</source>
        <translation>Es enthält mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>The other end does not know the call &quot;%1&quot;. Run the same release at both ends.</source>
        <translation>Die Gegenseite kennt den Aufruf „%1“ nicht. Verwenden Sie auf beiden Seiten dieselbe Version.</translation>
    </message>
    <message>
        <source>This connection is read-only. To change anything, connect to a relay without --read-only.</source>
        <translation>Diese Verbindung ist schreibgeschützt. Um etwas zu ändern, verbinden Sie sich mit einem Relay ohne --read-only.</translation>
    </message>
    <message>
        <source>The service is not running. Start it first.</source>
        <translation>Der Dienst läuft nicht. Starten Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>There is no connection to the service, so nothing was done.</source>
        <translation>Es besteht keine Verbindung zum Dienst, daher wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>There has been no answer for %1.</source>
        <translation>Seit %1 kam keine Antwort.</translation>
    </message>
    <message>
        <source>The other end has closed the connection.</source>
        <translation>Die Gegenseite hat die Verbindung geschlossen.</translation>
    </message>
    <message>
        <source>The command has ended with the exit code %1.</source>
        <translation>Der Befehl endete mit dem Exit-Code %1.</translation>
    </message>
    <message>
        <source>The service has Watchpost %1, whose protocol is %2 and not %3. Run the same release at both ends.</source>
        <translation>Der Dienst verwendet Watchpost %1 mit dem Protokoll %2 statt %3. Verwenden Sie auf beiden Seiten dieselbe Version.</translation>
    </message>
    <message>
        <source>A request cannot be longer than 64 MiB.</source>
        <translation>Eine Anfrage darf nicht länger als 64 MiB sein.</translation>
    </message>
    <message>
        <source>A request is one JSON object a line, with &quot;id&quot; and &quot;call&quot;.</source>
        <translation>Eine Anfrage ist ein JSON-Objekt pro Zeile, mit &quot;id&quot; und &quot;call&quot;.</translation>
    </message>
    <message>
        <source>Too many calls are waiting for an answer. Try again in a moment.</source>
        <translation>Zu viele Aufrufe warten auf eine Antwort. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The answer would be longer than 64 MiB. Ask for less.</source>
        <translation>Die Antwort wäre länger als 64 MiB. Fragen Sie weniger ab.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the configuration any more.</source>
        <translation>„%1“ steht nicht mehr in der Konfiguration.</translation>
    </message>
    <message>
        <source>A configuration cannot be larger than 8 MiB.</source>
        <translation>Eine Konfiguration darf nicht größer als 8 MiB sein.</translation>
    </message>
    <message>
        <source>The configuration</source>
        <translation>Die Konfiguration</translation>
    </message>
    <message>
        <source>The service&apos;s computer (%1)</source>
        <translation>Der Rechner des Dienstes (%1)</translation>
    </message>
    <message>
        <source>Logins at once:</source>
        <translation>Gleichzeitige Anmeldungen:</translation>
    </message>
    <message>
        <source>To list a folder:</source>
        <translation>Zum Auflisten eines Ordners:</translation>
    </message>
    <message>
        <source>That of the service</source>
        <translation>Die des Dienstes</translation>
    </message>
    <message>
        <source>A file in the watched folder, or the full path of any other.</source>
        <translation>Eine Datei im überwachten Ordner oder der vollständige Pfad einer anderen.</translation>
    </message>
    <message>
        <source>Nothing was saved, because somebody changed the service&apos;s file while you were editing. To add your changes to theirs, save again.</source>
        <translation>Es wurde nichts gespeichert, weil jemand die Datei des Dienstes während Ihrer Bearbeitung geändert hat. Speichern Sie erneut, um Ihre Änderungen hinzuzufügen.</translation>
    </message>
    <message>
        <source>The file&apos;s full path on the service&apos;s computer:</source>
        <translation>Vollständiger Pfad der Datei auf dem Rechner des Dienstes:</translation>
    </message>
    <message>
        <source>Fix damaged state, or undo one of these actions.</source>
        <translation>Einen beschädigten Zustand reparieren oder eine dieser Aktionen rückgängig machen.</translation>
    </message>
    <message>
        <source>Release now…</source>
        <translation>Jetzt freigeben…</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Schlüssel: %1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>Nothing has failed.</source>
        <translation>Nichts ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Release these batches of &quot;%1&quot; now?</source>
        <translation>Diese Stapel von „%1“ jetzt freigeben?</translation>
    </message>
    <message>
        <source>What is missing is not waited for. Files that come later go into another batch.</source>
        <translation>Auf Fehlendes wird nicht gewartet. Später eintreffende Dateien kommen in einen anderen Stapel.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Release this batch of &quot;%1&quot; now?</source>
        <translation>Diesen Stapel von „%1“ jetzt freigeben?</translation>
    </message>
    <message>
        <source>The file was saved, but the watches go on with their old settings. %1</source>
        <translation>Die Datei wurde gespeichert, aber die Überwachungen laufen mit den alten Einstellungen weiter. %1</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>The connection to the service is lost.</source>
        <translation>Die Verbindung zum Dienst ist abgebrochen.</translation>
    </message>
    <message>
        <source>The service cannot be reached.</source>
        <translation>Der Dienst ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The service is not running, so no file is being processed.</source>
        <translation>Der Dienst läuft nicht, daher wird keine Datei verarbeitet.</translation>
    </message>
    <message>
        <source>The configuration was read again.</source>
        <translation>Die Konfiguration wurde neu eingelesen.</translation>
    </message>
    <message>
        <source>The watches go on with their old settings. %1</source>
        <translation>Die Überwachungen laufen mit den alten Einstellungen weiter. %1</translation>
    </message>
    <message>
        <source>A service on this computer runs these watches.</source>
        <translation>Ein Dienst auf diesem Rechner führt diese Überwachungen aus.</translation>
    </message>
    <message>
        <source>Service of the user %1 on %2</source>
        <translation>Dienst des Benutzers %1 auf %2</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>In the service (process %1)</source>
        <translation>Im Dienst (Prozess %1)</translation>
    </message>
    <message>
        <source>Start it on its computer, such as with &quot;systemctl start watchpost&quot;.</source>
        <translation>Starten Sie ihn auf seinem Rechner, etwa mit „systemctl start watchpost“.</translation>
    </message>
    <message>
        <source>Start it again, or let this window take over.</source>
        <translation>Starten Sie ihn erneut oder lassen Sie dieses Fenster übernehmen.</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>Run the watches in this window?</source>
        <translation>Die Überwachungen in diesem Fenster ausführen?</translation>
    </message>
    <message>
        <source>The service cannot start them again until you hand them back, or quit.</source>
        <translation>Der Dienst kann sie erst wieder starten, wenn Sie sie zurückgeben oder das Programm beenden.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>This window runs the watches in place of the service. Hand them back before you start the service.</source>
        <translation>Dieses Fenster führt die Überwachungen anstelle des Dienstes aus. Geben Sie sie zurück, bevor Sie den Dienst starten.</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>The figures below are stale: they are from %1.</source>
        <translation>Die Zahlen unten sind veraltet: Stand %1.</translation>
    </message>
    <message>
        <source>The next try is in %1.</source>
        <translation>Nächster Versuch in %1.</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>This service has no watches yet.</source>
        <translation>Dieser Dienst hat noch keine Überwachungen.</translation>
    </message>
    <message>
        <source>Connect to a service…</source>
        <translation>Mit einem Dienst verbinden…</translation>
    </message>
    <message>
        <source>Reload the service</source>
        <translation>Dienst neu laden</translation>
    </message>
    <message>
        <source>Has the service read its configuration file again.</source>
        <translation>Lässt den Dienst seine Konfigurationsdatei neu einlesen.</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Nicht verbunden.</translation>
    </message>
    <message>
        <source>These watches run in this window, and will stop. What comes meanwhile is found at the next start.</source>
        <translation>Diese Überwachungen laufen in diesem Fenster und werden gestoppt. Was inzwischen eingeht, wird beim nächsten Start gefunden.</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (nicht verbunden)</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (schreibgeschützt)</translation>
    </message>
    <message>
        <source>The configuration has errors. It takes effect once they are fixed.</source>
        <translation>Die Konfiguration enthält Fehler. Sie wird wirksam, sobald diese behoben sind.</translation>
    </message>
    <message>
        <source>New service</source>
        <translation>Neuer Dienst</translation>
    </message>
    <message>
        <source>Only look, and change nothing</source>
        <translation>Nur ansehen, nichts ändern</translation>
    </message>
    <message>
        <source>Connect to a service</source>
        <translation>Mit einem Dienst verbinden</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Save and close</source>
        <translation>Speichern und schließen</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>It is shown in the window&apos;s title.</source>
        <translation>Er erscheint im Fenstertitel.</translation>
    </message>
    <message>
        <source>On this machine, as another user</source>
        <translation>Auf diesem Rechner, als anderer Benutzer</translation>
    </message>
    <message>
        <source>Over SSH</source>
        <translation>Über SSH</translation>
    </message>
    <message>
        <source>By a command of my own</source>
        <translation>Mit einem eigenen Befehl</translation>
    </message>
    <message>
        <source>Watchpost opens no port. ssh and sudo decide who may connect.</source>
        <translation>Watchpost öffnet keinen Port. ssh und sudo entscheiden, wer sich verbinden darf.</translation>
    </message>
    <message>
        <source>Reach it:</source>
        <translation>Zugang:</translation>
    </message>
    <message>
        <source>As you would give it to ssh, which must log in without a password. For another port, write ssh://user@server:2222.</source>
        <translation>Wie für ssh, das sich ohne Passwort anmelden können muss. Für einen anderen Port: ssh://user@server:2222.</translation>
    </message>
    <message>
        <source>As the user:</source>
        <translation>Als Benutzer:</translation>
    </message>
    <message>
        <source>The user that the service runs as. sudo must allow this without a password.</source>
        <translation>Der Benutzer, unter dem der Dienst läuft. sudo muss dies ohne Passwort erlauben.</translation>
    </message>
    <message>
        <source>Configuration:</source>
        <translation>Konfiguration:</translation>
    </message>
    <message>
        <source>The file that the service runs.</source>
        <translation>Die Datei, die der Dienst ausführt.</translation>
    </message>
    <message>
        <source>The relay itself then refuses every change.</source>
        <translation>Das Relay selbst lehnt dann jede Änderung ab.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>The window runs this with sh. So does: watchpost --connect &apos;COMMAND&apos;</source>
        <translation>Das Fenster führt dies mit sh aus. Ebenso: watchpost --connect &apos;COMMAND&apos;</translation>
    </message>
    <message>
        <source>The one that ssh logs in as</source>
        <translation>Der, als der sich ssh anmeldet</translation>
    </message>
    <message>
        <source>The list of services cannot be saved. To go on without saving it, press the button again.</source>
        <translation>Die Liste der Dienste kann nicht gespeichert werden. Um ohne Speichern fortzufahren, drücken Sie die Schaltfläche erneut.</translation>
    </message>
    <message>
        <source>Operates the service that this command leads to. It ends in &quot;watchpost-cli relay&quot;.</source>
        <translation>Bedient den Dienst, zu dem dieser Befehl führt. Er endet auf „watchpost-cli relay“.</translation>
    </message>
    <message>
        <source>--connect takes a command, and goes with neither --config nor --demo. Give --config to the relay, inside the command.</source>
        <translation>--connect erwartet einen Befehl und passt weder zu --config noch zu --demo. Geben Sie --config dem Relay innerhalb des Befehls.</translation>
    </message>
    <message>
        <source>This batch is no longer kept.</source>
        <translation>Dieser Stapel wird nicht mehr aufbewahrt.</translation>
    </message>
    <message>
        <source>The ledger gets the current format, which keeps a history. Its events stay as they are.</source>
        <translation>Das Journal erhält das aktuelle Format, das eine Chronik führt. Seine Ereignisse bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Tags:</source>
        <translation>Schlagwörter:</translation>
    </message>
    <message>
        <source>Optional, separated by commas</source>
        <translation>Optional, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Acknowledged by %1.</source>
        <translation>Quittiert von %1.</translation>
    </message>
    <message>
        <source>Alerts acknowledged: %1</source>
        <translation>Quittierte Alarme: %1</translation>
    </message>
    <message>
        <source>Closed on %1.</source>
        <translation>Geschlossen am %1.</translation>
    </message>
    <message>
        <source>Released by %1 on %2.</source>
        <translation>Freigegeben von %1 am %2.</translation>
    </message>
    <message>
        <source>A batch of %1</source>
        <translation>Ein Stapel von %1</translation>
    </message>
    <message>
        <source>The group&apos;s steps</source>
        <translation>Schritte der Gruppe</translation>
    </message>
    <message>
        <source>Further files, which are not listed: %1</source>
        <translation>Weitere, nicht aufgeführte Dateien: %1</translation>
    </message>
    <message>
        <source>The group has run no step of its own.</source>
        <translation>Die Gruppe hat keinen eigenen Schritt ausgeführt.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>%1 (redo)</source>
        <translation>%1 (erneut gesendet)</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>Tried again</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>Sent again</source>
        <translation>Erneut gesendet</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Deletion approved</source>
        <translation>Löschung bestätigt</translation>
    </message>
    <message>
        <source>Deletion rejected</source>
        <translation>Löschung abgelehnt</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Quittiert</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>Einstellungen geändert</translation>
    </message>
    <message>
        <source>Alert raised</source>
        <translation>Alarm ausgelöst</translation>
    </message>
    <message>
        <source>Alert cleared</source>
        <translation>Alarm aufgehoben</translation>
    </message>
    <message>
        <source>Show the first event</source>
        <translation>Erstes Ereignis zeigen</translation>
    </message>
    <message>
        <source>Shows the event that this one repeats or succeeds.</source>
        <translation>Zeigt das Ereignis, das dieses wiederholt oder ablöst.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Opens the folder in which the file is now.</source>
        <translation>Öffnet den Ordner, in dem die Datei jetzt liegt.</translation>
    </message>
    <message>
        <source>Shows the event&apos;s ID, path and version in place of its timeline.</source>
        <translation>Zeigt ID, Pfad und Version des Ereignisses statt seines Ablaufs.</translation>
    </message>
    <message>
        <source>Nothing is kept of this event.</source>
        <translation>Von diesem Ereignis ist nichts mehr aufbewahrt.</translation>
    </message>
    <message>
        <source>The file cannot be shown from here. Its path has been copied: %1</source>
        <translation>Die Datei lässt sich von hier aus nicht zeigen. Ihr Pfad wurde kopiert: %1</translation>
    </message>
    <message>
        <source>The file is no longer at %1.</source>
        <translation>Die Datei liegt nicht mehr unter %1.</translation>
    </message>
    <message>
        <source>No file manager is set up. The file is at %1.</source>
        <translation>Es ist kein Dateimanager eingerichtet. Die Datei liegt unter %1.</translation>
    </message>
    <message>
        <source>Export history</source>
        <translation>Chronik exportieren</translation>
    </message>
    <message>
        <source>Entries exported: %1</source>
        <translation>Exportierte Einträge: %1</translation>
    </message>
    <message>
        <source>Tries the selected events again now, if they have failed or wait for their next attempt.</source>
        <translation>Wiederholt die ausgewählten Ereignisse jetzt, wenn sie fehlgeschlagen sind oder auf den nächsten Versuch warten.</translation>
    </message>
    <message>
        <source>Released by %1</source>
        <translation>Freigegeben von %1</translation>
    </message>
    <message>
        <source>Show files and steps…</source>
        <translation>Dateien und Schritte zeigen…</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Failed attempts</source>
        <translation>Fehlversuche</translation>
    </message>
    <message>
        <source>Operators&apos; actions</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Starts and changes</source>
        <translation>Starts und Änderungen</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Saves all entries that match, as CSV or JSON Lines.</source>
        <translation>Speichert alle passenden Einträge als CSV oder JSON Lines.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Choose dates</source>
        <translation>Tage wählen</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Schlagwort</translation>
    </message>
    <message>
        <source>First day:</source>
        <translation>Erster Tag:</translation>
    </message>
    <message>
        <source>Last day:</source>
        <translation>Letzter Tag:</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Jedes Schlagwort</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Kein Eintrag passt.</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Quittieren</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>Nächster Versuch</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Reason, for the history (optional)</source>
        <translation>Grund, für die Chronik (optional)</translation>
    </message>
    <message>
        <source>A real run uploads to %1 on %2.</source>
        <translation>Ein echter Lauf lädt nach %1 auf %2 hoch.</translation>
    </message>
    <message>
        <source>A real run compares the file with earlier ones.</source>
        <translation>Ein echter Lauf vergleicht die Datei mit früheren.</translation>
    </message>
    <message>
        <source>The working file was deleted.</source>
        <translation>Die Arbeitsdatei wurde gelöscht.</translation>
    </message>
    <message>
        <source>Only the copy was deleted. A real run deletes the watched file.</source>
        <translation>Nur die Kopie wurde gelöscht. Ein echter Lauf löscht die überwachte Datei.</translation>
    </message>
    <message>
        <source>An earlier step was the last for this file.</source>
        <translation>Ein früherer Schritt war der letzte für diese Datei.</translation>
    </message>
    <message>
        <source>It is not for this file.</source>
        <translation>Er gilt nicht für diese Datei.</translation>
    </message>
    <message>
        <source>Start from a recipe, or add the steps that each ready file goes through, in order. With none, its event is only shown.</source>
        <translation>Beginnen Sie mit einem Rezept, oder fügen Sie die Schritte hinzu, die jede bereite Datei der Reihe nach durchläuft. Ohne Schritte wird ihr Ereignis nur angezeigt.</translation>
    </message>
    <message>
        <source>Runs once for each complete subfolder, whose name is {batch_key}. It is saved in a group, where you can change it later.</source>
        <translation>Läuft einmal für jeden vollständigen Unterordner, dessen Name {batch_key} ist. Der Befehl wird in einer Gruppe gespeichert, wo Sie ihn später ändern können.</translation>
    </message>
    <message>
        <source>Then, once for each folder:</source>
        <translation>Dann einmal je Ordner:</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>Adds the steps of a whole feed, for you to complete.</source>
        <translation>Fügt die Schritte eines ganzen Ablaufs hinzu, die Sie dann vervollständigen.</translation>
    </message>
    <message>
        <source>A new version replaces a failed one</source>
        <translation>Neue Version ersetzt eine fehlgeschlagene</translation>
    </message>
    <message>
        <source>Remove subfolders that a step empties</source>
        <translation>Geleerte Unterordner entfernen</translation>
    </message>
    <message>
        <source>Alert if a file waits for:</source>
        <translation>Alarm, wenn eine Datei wartet seit:</translation>
    </message>
    <message>
        <source>Send to a partner</source>
        <translation>An einen Partner senden</translation>
    </message>
    <message>
        <source>Uploads each file to a server, then archives it.</source>
        <translation>Lädt jede Datei auf einen Server hoch und archiviert sie dann.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivieren</translation>
    </message>
    <message>
        <source>Moves each file into a folder for its month.</source>
        <translation>Verschiebt jede Datei in einen Ordner für ihren Monat.</translation>
    </message>
    <message>
        <source>Unzip and load</source>
        <translation>Entpacken und laden</translation>
    </message>
    <message>
        <source>Unpacks each archive, runs your program on every file in it, and keeps the archive.</source>
        <translation>Entpackt jedes Archiv, führt Ihr Programm für jede Datei darin aus und bewahrt das Archiv auf.</translation>
    </message>
    <message>
        <source>Decrypt and load</source>
        <translation>Entschlüsseln und laden</translation>
    </message>
    <message>
        <source>Decrypts each file with gpg, runs your program on it, and keeps only the encrypted file.</source>
        <translation>Entschlüsselt jede Datei mit gpg, führt Ihr Programm dafür aus und bewahrt nur die verschlüsselte Datei auf.</translation>
    </message>
    <message>
        <source>Route by kind</source>
        <translation>Nach Art verteilen</translation>
    </message>
    <message>
        <source>Moves each kind of file into a folder of its own.</source>
        <translation>Verschiebt jede Art von Datei in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>A folder as one delivery</source>
        <translation>Ein Ordner als eine Lieferung</translation>
    </message>
    <message>
        <source>Waits until a subfolder has its _SUCCESS file, then runs your program once for it.</source>
        <translation>Wartet, bis ein Unterordner seine Datei _SUCCESS hat, und führt dann Ihr Programm einmal dafür aus.</translation>
    </message>
    <message>
        <source>The batch&apos;s key</source>
        <translation>Der Schlüssel des Stapels</translation>
    </message>
    <message>
        <source>The batch&apos;s ID</source>
        <translation>Die ID des Stapels</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>Der Name der Gruppe</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>Der Tag</translation>
    </message>
    <message>
        <source>The working file, wherever earlier steps left it</source>
        <translation>Die Arbeitsdatei, wo frühere Schritte sie abgelegt haben</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>Ihr Ordner</translation>
    </message>
    <message>
        <source>Its SHA-256 hash</source>
        <translation>Ihr SHA-256-Hash</translation>
    </message>
    <message>
        <source>Where a program must write the file that it makes</source>
        <translation>Wohin ein Programm die erzeugte Datei schreiben muss</translation>
    </message>
    <message>
        <source>The watched file</source>
        <translation>Die überwachte Datei</translation>
    </message>
    <message>
        <source>Its path below the watched folder</source>
        <translation>Ihr Pfad unterhalb des überwachten Ordners</translation>
    </message>
    <message>
        <source>Its name without the extension</source>
        <translation>Ihr Name ohne Endung</translation>
    </message>
    <message>
        <source>Its extension</source>
        <translation>Ihre Endung</translation>
    </message>
    <message>
        <source>Its size in bytes</source>
        <translation>Ihre Größe in Bytes</translation>
    </message>
    <message>
        <source>When it was last changed</source>
        <translation>Wann sie zuletzt geändert wurde</translation>
    </message>
    <message>
        <source>The day, in a format of your own</source>
        <translation>Der Tag, in einem eigenen Format</translation>
    </message>
    <message>
        <source>The kind of event</source>
        <translation>Die Art des Ereignisses</translation>
    </message>
    <message>
        <source>The event&apos;s ID, the same at every attempt</source>
        <translation>Die ID des Ereignisses, bei jedem Versuch dieselbe</translation>
    </message>
    <message>
        <source>The watch&apos;s name</source>
        <translation>Der Name der Überwachung</translation>
    </message>
    <message>
        <source>Insert field</source>
        <translation>Feld einfügen</translation>
    </message>
    <message>
        <source>A field is replaced by its value for each file, such as the file&apos;s name.</source>
        <translation>Ein Feld wird für jede Datei durch seinen Wert ersetzt, etwa den Namen der Datei.</translation>
    </message>
    <message>
        <source>Captured from the file&apos;s path</source>
        <translation>Aus dem Pfad der Datei entnommen</translation>
    </message>
    <message>
        <source>While it is open:</source>
        <translation>Solange sie offen ist:</translation>
    </message>
    <message>
        <source>A new file waits up to 10 minutes</source>
        <translation>Eine neue Datei wartet bis zu 10 Minuten</translation>
    </message>
    <message>
        <source>Wait until it is closed</source>
        <translation>Warten, bis sie geschlossen ist</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <translation>Nicht warten</translation>
    </message>
    <message>
        <source>The marker comes:</source>
        <translation>Markierung kommt:</translation>
    </message>
    <message>
        <source>After its file</source>
        <translation>Nach ihrer Datei</translation>
    </message>
    <message>
        <source>Before or after its file</source>
        <translation>Vor oder nach ihrer Datei</translation>
    </message>
    <message>
        <source>For the steps</source>
        <translation>Für die Schritte</translation>
    </message>
    <message>
        <source>Companion files:</source>
        <translation>Begleitdateien:</translation>
    </message>
    <message>
        <source>Fields from the path:</source>
        <translation>Felder aus dem Pfad:</translation>
    </message>
    <message>
        <source>Require them anew in each batch of a key</source>
        <translation>In jedem Stapel eines Schlüssels neu verlangen</translation>
    </message>
    <message>
        <source>Search it in:</source>
        <translation>Suchen in:</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>Name der Datei</translation>
    </message>
    <message>
        <source>The file&apos;s path</source>
        <translation>Pfad der Datei</translation>
    </message>
    <message>
        <source>A correction:</source>
        <translation>Eine Korrektur:</translation>
    </message>
    <message>
        <source>Goes alone</source>
        <translation>Geht allein</translation>
    </message>
    <message>
        <source>Reruns the later topics</source>
        <translation>Wiederholt die späteren Themen</translation>
    </message>
    <message>
        <source>The steps that name a limit take turns, across all watches.</source>
        <translation>Die Schritte, die ein Limit nennen, wechseln sich ab, über alle Überwachungen hinweg.</translation>
    </message>
    <message>
        <source>Steps at a time:</source>
        <translation>Schritte gleichzeitig:</translation>
    </message>
    <message>
        <source>New limit</source>
        <translation>Neues Limit</translation>
    </message>
    <message>
        <source>Edit this limit…</source>
        <translation>Dieses Limit bearbeiten…</translation>
    </message>
    <message>
        <source>New limit…</source>
        <translation>Neues Limit…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>%1: %2 at a time</source>
        <translation>%1: %2 gleichzeitig</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Send an e-mail</source>
        <translation>E-Mail senden</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Move the file</source>
        <translation>Datei verschieben</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Upload the file</source>
        <translation>Datei hochladen</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Hochladen</translation>
    </message>
    <message>
        <source>Delete the file</source>
        <translation>Datei löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Verify its checksum</source>
        <translation>Prüfsumme prüfen</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Unpack the archive</source>
        <translation>Archiv entpacken</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>Skip duplicates</source>
        <translation>Duplikate überspringen</translation>
    </message>
    <message>
        <source>Hold unusual files</source>
        <translation>Auffällige Dateien zurückhalten</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Under the name:</source>
        <translation>Unter dem Namen:</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Ihr eigener</translation>
    </message>
    <message>
        <source>Checksum file:</source>
        <translation>Prüfsummendatei:</translation>
    </message>
    <message>
        <source>Recipients:</source>
        <translation>Empfänger:</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>Text:</translation>
    </message>
    <message>
        <source>Body:</source>
        <translation>Inhalt:</translation>
    </message>
    <message>
        <source>Which file:</source>
        <translation>Welche Datei:</translation>
    </message>
    <message>
        <source>What the last download, unpack or program made</source>
        <translation>Was zuletzt heruntergeladen, entpackt oder erzeugt wurde</translation>
    </message>
    <message>
        <source>For each file named:</source>
        <translation>Für jede Datei namens:</translation>
    </message>
    <message>
        <source>Optional, after unpacking</source>
        <translation>Optional, nach dem Entpacken</translation>
    </message>
    <message>
        <source>If the name is taken:</source>
        <translation>Falls der Name belegt ist:</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Eine Nummer anhängen</translation>
    </message>
    <message>
        <source>Replace that file</source>
        <translation>Jene Datei ersetzen</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fehlschlagen</translation>
    </message>
    <message>
        <source>Days to keep it there:</source>
        <translation>Aufbewahrung in Tagen:</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Für immer</translation>
    </message>
    <message>
        <source>Send it under a temporary name first</source>
        <translation>Zuerst unter einem vorläufigen Namen senden</translation>
    </message>
    <message>
        <source>Makes the file:</source>
        <translation>Erzeugt die Datei:</translation>
    </message>
    <message>
        <source>Optional; the program gets it as {output}</source>
        <translation>Optional; das Programm erhält sie als {output}</translation>
    </message>
    <message>
        <source>The program changes the file in place</source>
        <translation>Das Programm ändert die Datei an Ort und Stelle</translation>
    </message>
    <message>
        <source>Attach the file</source>
        <translation>Datei anhängen</translation>
    </message>
    <message>
        <source>Unpacked size at most:</source>
        <translation>Entpackt höchstens:</translation>
    </message>
    <message>
        <source>Files at most:</source>
        <translation>Dateien höchstens:</translation>
    </message>
    <message>
        <source>Days to remember:</source>
        <translation>Gedächtnis in Tagen:</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>When it runs</source>
        <translation>Wann er läuft</translation>
    </message>
    <message>
        <source>Only for:</source>
        <translation>Nur für:</translation>
    </message>
    <message>
        <source>Not for:</source>
        <translation>Nicht für:</translation>
    </message>
    <message>
        <source>If it runs, the later steps do not</source>
        <translation>Wenn er läuft, laufen die späteren Schritte nicht</translation>
    </message>
    <message>
        <source>Takes turns under:</source>
        <translation>Gemeinsames Limit:</translation>
    </message>
    <message>
        <source>The working file</source>
        <translation>Die Arbeitsdatei</translation>
    </message>
    <message>
        <source>Optional; sent in place of the file</source>
        <translation>Optional; wird statt der Datei gesendet</translation>
    </message>
    <message>
        <source>Programs, webhooks and brokers are called for real, with a copy of this file. Steps that move, copy, unpack, upload or log write to a temporary folder instead.</source>
        <translation>Programme, Webhooks und Broker werden wirklich aufgerufen, mit einer Kopie dieser Datei. Schritte, die verschieben, kopieren, entpacken, hochladen oder protokollieren, schreiben stattdessen in einen temporären Ordner.</translation>
    </message>
    <message>
        <source>Next: Actions</source>
        <translation>Weiter: Aktionen</translation>
    </message>
    <message>
        <source>Goes on to what is done with each file.</source>
        <translation>Weiter zu dem, was mit jeder Datei geschieht.</translation>
    </message>
    <message>
        <source>Show waiting files</source>
        <translation>Wartende Dateien zeigen</translation>
    </message>
    <message>
        <source>Release these unusual files of &quot;%1&quot;?</source>
        <translation>Diese auffälligen Dateien von „%1“ freigeben?</translation>
    </message>
    <message>
        <source>They go through the remaining steps, and count as usual from now on.</source>
        <translation>Sie durchlaufen die übrigen Schritte und gelten von nun an als üblich.</translation>
    </message>
    <message>
        <source>Released: %1</source>
        <translation>Freigegeben: %1</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Needs marker</source>
        <translation>Braucht Markierung</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>Lets the selected held files go on.</source>
        <translation>Lässt die ausgewählten zurückgehaltenen Dateien weiterlaufen.</translation>
    </message>
    <message>
        <source>This is a test. Nothing is wrong, and nothing needs to be done.</source>
        <translation>Dies ist ein Test. Es ist alles in Ordnung, und es ist nichts zu tun.</translation>
    </message>
    <message>
        <source>%1 has no date in it. Write one in each row, like 2026-12-25.</source>
        <translation>%1 enthält kein Datum. Schreiben Sie in jede Zeile eines, wie 2026-12-25.</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Test: %1</translation>
    </message>
    <message>
        <source>The unsent notifications of %1 cannot be read: %2. Its history still has the alerts.</source>
        <translation>Die ungesendeten Benachrichtigungen von %1 sind nicht lesbar: %2. Der Verlauf enthält die Alarme weiterhin.</translation>
    </message>
    <message>
        <source>The unsent notifications of %1 would not outlast a restart: %2. Check its state folder.</source>
        <translation>Die ungesendeten Benachrichtigungen von %1 würden einen Neustart nicht überdauern: %2. Prüfen Sie den Zustandsordner.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer release</source>
        <translation>%1 ist beschädigt oder stammt von einer neueren Version</translation>
    </message>
    <message>
        <source>The file that was due by %1 has not arrived.</source>
        <translation>Die bis %1 fällige Datei ist nicht eingetroffen.</translation>
    </message>
    <message>
        <source>The file that is due by %1 has not arrived yet.</source>
        <translation>Die bis %1 fällige Datei ist noch nicht eingetroffen.</translation>
    </message>
    <message>
        <source>None of the %1 files due by %2 has arrived.</source>
        <translation>Keine der %1 bis %2 fälligen Dateien ist eingetroffen.</translation>
    </message>
    <message>
        <source>Check the sender.</source>
        <translation>Prüfen Sie den Absender.</translation>
    </message>
    <message>
        <source>That would be over a million deadlines. Choose a shorter time.</source>
        <translation>Das wären über eine Million Fristen. Wählen Sie einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>The pause has ended.</source>
        <translation>Die Pause ist beendet.</translation>
    </message>
    <message>
        <source>Paused: files are recorded, but no step starts.</source>
        <translation>Pausiert: Dateien werden erfasst, aber kein Schritt beginnt.</translation>
    </message>
    <message>
        <source>A timed pause lasts a year at most. Give a time such as 30m or 2h.</source>
        <translation>Eine befristete Pause dauert höchstens ein Jahr. Geben Sie eine Zeit wie 30m oder 2h an.</translation>
    </message>
    <message>
        <source>Until %1.</source>
        <translation>Bis %1.</translation>
    </message>
    <message>
        <source>Its event is recorded, and waits because the watch is paused. Use resume to go on.</source>
        <translation>Ihr Ereignis ist erfasst und wartet, weil die Überwachung pausiert ist. Mit resume geht es weiter.</translation>
    </message>
    <message>
        <source>Its event is recorded, and waits because the watch is paused until %1. Use resume to go on sooner.</source>
        <translation>Ihr Ereignis ist erfasst und wartet, weil die Überwachung bis %1 pausiert ist. Mit resume geht es früher weiter.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>cannot be counted</source>
        <translation>nicht zählbar</translation>
    </message>
    <message>
        <source>Also process the files that only the new settings cover</source>
        <translation>Auch die Dateien verarbeiten, die nur die neuen Einstellungen erfassen</translation>
    </message>
    <message>
        <source>Otherwise they become known with no event.</source>
        <translation>Andernfalls werden sie ohne Ereignis bekannt.</translation>
    </message>
    <message>
        <source>Ignore dates: take files of equal size as the same</source>
        <translation>Datum ignorieren: Dateien gleicher Größe gelten als gleich</translation>
    </message>
    <message>
        <source>For files that were copied without their modification times.</source>
        <translation>Für Dateien, die ohne ihre Änderungszeiten kopiert wurden.</translation>
    </message>
    <message>
        <source>Process the files that are already in the folder</source>
        <translation>Die Dateien verarbeiten, die schon im Ordner liegen</translation>
    </message>
    <message>
        <source>That includes those that were processed before. Otherwise all are passed over.</source>
        <translation>Dazu gehören die schon früher verarbeiteten. Andernfalls werden alle übergangen.</translation>
    </message>
    <message>
        <source>Keep the history</source>
        <translation>Verlauf beibehalten</translation>
    </message>
    <message>
        <source>No file comes twice, and none is lost.</source>
        <translation>Keine Datei kommt doppelt, und keine geht verloren.</translation>
    </message>
    <message>
        <source>Start over under a new ID</source>
        <translation>Unter einer neuen ID von vorn beginnen</translation>
    </message>
    <message>
        <source>The old history stays on disk.</source>
        <translation>Der alte Verlauf bleibt auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>Saves the settings, and leaves the history as it is.</source>
        <translation>Speichert die Einstellungen und lässt den Verlauf, wie er ist.</translation>
    </message>
    <message>
        <source>The settings are saved, and the watch does not start until you choose Keep the history in its Maintenance tab.</source>
        <translation>Die Einstellungen werden gespeichert, und die Überwachung startet erst, wenn Sie in ihrem Reiter Wartung „Verlauf beibehalten“ wählen.</translation>
    </message>
    <message>
        <source>These settings are not saved yet. Press OK in the editor, which then offers to keep the history.</source>
        <translation>Diese Einstellungen sind noch nicht gespeichert. Drücken Sie im Editor OK; er bietet dann an, den Verlauf beizubehalten.</translation>
    </message>
    <message>
        <source>Undelivered events that are abandoned: %1.</source>
        <translation>Nicht zugestellte Ereignisse, die aufgegeben werden: %1.</translation>
    </message>
    <message>
        <source>Files that have not been processed yet, and are abandoned unless you process those already there: %1.</source>
        <translation>Noch nicht verarbeitete Dateien, die aufgegeben werden, sofern Sie die vorhandenen nicht verarbeiten: %1.</translation>
    </message>
    <message>
        <source>The old history stays on disk, under the old ID.</source>
        <translation>Der alte Verlauf bleibt unter der alten ID auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Save the settings</source>
        <translation>Einstellungen speichern</translation>
    </message>
    <message>
        <source>Saved history</source>
        <translation>Gespeicherter Verlauf</translation>
    </message>
    <message>
        <source>The saved history of %1 watches is for other folders. Choose for each.</source>
        <translation>Der gespeicherte Verlauf von %1 Überwachungen gilt für andere Ordner. Wählen Sie für jede.</translation>
    </message>
    <message>
        <source>Keep the history of &quot;%1&quot; for its present folder and filters?</source>
        <translation>Den Verlauf von „%1“ für den jetzigen Ordner und die jetzigen Filter beibehalten?</translation>
    </message>
    <message>
        <source>Do as chosen</source>
        <translation>Wie gewählt ausführen</translation>
    </message>
    <message>
        <source>Running watches are stopped for this, and then started again.</source>
        <translation>Laufende Überwachungen werden dafür gestoppt und danach wieder gestartet.</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>Restore everything</source>
        <translation>Alles wiederherstellen</translation>
    </message>
    <message>
        <source>Unpack its configuration…</source>
        <translation>Konfiguration entpacken…</translation>
    </message>
    <message>
        <source>Writes the configuration that is in the backup to a new file.</source>
        <translation>Schreibt die Konfiguration aus der Sicherung in eine neue Datei.</translation>
    </message>
    <message>
        <source>Keep the history…</source>
        <translation>Verlauf beibehalten…</translation>
    </message>
    <message>
        <source>Back to the restore</source>
        <translation>Zurück zur Wiederherstellung</translation>
    </message>
    <message>
        <source>The history was kept. You can start the watches now.</source>
        <translation>Der Verlauf wurde beibehalten. Sie können die Überwachungen jetzt starten.</translation>
    </message>
    <message>
        <source>Carry it over to a changed folder, server or filter.</source>
        <translation>Ihn für einen geänderten Ordner, Server oder Filter übernehmen.</translation>
    </message>
    <message>
        <source>Export for Apache Hop…</source>
        <translation>Für Apache Hop exportieren…</translation>
    </message>
    <message>
        <source>Write a checkpoint with which Hop carries on.</source>
        <translation>Einen Checkpoint schreiben, mit dem Hop weitermacht.</translation>
    </message>
    <message>
        <source>Redo the files that were moved away</source>
        <translation>Die verschobenen Dateien erneut verarbeiten</translation>
    </message>
    <message>
        <source>They go through the steps again from where they lie now.</source>
        <translation>Sie durchlaufen die Schritte erneut, von dort aus, wo sie jetzt liegen.</translation>
    </message>
    <message>
        <source>Before keeping the history</source>
        <translation>Vor dem Beibehalten des Verlaufs</translation>
    </message>
    <message>
        <source>The checkpoint that was taken over</source>
        <translation>Der übernommene Checkpoint</translation>
    </message>
    <message>
        <source>Before exporting for Hop</source>
        <translation>Vor dem Export für Hop</translation>
    </message>
    <message>
        <source>Removes the selected archives. Hold Shift or Ctrl to select several.</source>
        <translation>Entfernt die ausgewählten Archive. Mit Umschalt oder Strg wählen Sie mehrere.</translation>
    </message>
    <message>
        <source>Remove these archives of &quot;%1&quot;?</source>
        <translation>Diese Archive von „%1“ entfernen?</translation>
    </message>
    <message>
        <source>That frees %1, and cannot be undone. The present state stays as it is.</source>
        <translation>Das gibt %1 frei und lässt sich nicht rückgängig machen. Der jetzige Zustand bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Archives: %1. Room that they take: %2.</source>
        <translation>Archive: %1. Belegter Platz: %2.</translation>
    </message>
    <message>
        <source>Saving the settings and the history…</source>
        <translation>Einstellungen und Verlauf werden gespeichert…</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Alles sichern…</translation>
    </message>
    <message>
        <source>Restore everything…</source>
        <translation>Alles wiederherstellen…</translation>
    </message>
    <message>
        <source>Choose one, or add one with the button</source>
        <translation>Wählen oder mit der Schaltfläche hinzufügen</translation>
    </message>
    <message>
        <source>Mail server (SMTP)</source>
        <translation>Mailserver (SMTP)</translation>
    </message>
    <message>
        <source>Encryption:</source>
        <translation>Verschlüsselung:</translation>
    </message>
    <message>
        <source>Sender:</source>
        <translation>Absender:</translation>
    </message>
    <message>
        <source>Nobody is told of alerts yet, unless this window is open. Add an e-mail, a chat message or a program.</source>
        <translation>Noch wird niemand über Alarme informiert, außer dieses Fenster ist offen. Fügen Sie eine E-Mail, eine Chat-Nachricht oder ein Programm hinzu.</translation>
    </message>
    <message>
        <source>Mail server:</source>
        <translation>Mailserver:</translation>
    </message>
    <message>
        <source>Add another address</source>
        <translation>Weitere Adresse hinzufügen</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>What happened, to which watch, since when, and what to do</source>
        <translation>Was geschah, bei welcher Überwachung, seit wann, und was zu tun ist</translation>
    </message>
    <message>
        <source>JSON:</source>
        <translation>JSON:</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>Alle Felder</translation>
    </message>
    <message>
        <source>You can use: %1</source>
        <translation>Verwendbar: %1</translation>
    </message>
    <message>
        <source>Which alerts</source>
        <translation>Welche Alarme</translation>
    </message>
    <message>
        <source>Watches:</source>
        <translation>Überwachungen:</translation>
    </message>
    <message>
        <source>All watches</source>
        <translation>Alle Überwachungen</translation>
    </message>
    <message>
        <source>Any tag, or none</source>
        <translation>Jedes Schlagwort oder keines</translation>
    </message>
    <message>
        <source>Kinds:</source>
        <translation>Arten:</translation>
    </message>
    <message>
        <source>All alerts</source>
        <translation>Alle Alarme</translation>
    </message>
    <message>
        <source>Remind every:</source>
        <translation>Erinnern alle:</translation>
    </message>
    <message>
        <source>New notification</source>
        <translation>Neue Benachrichtigung</translation>
    </message>
    <message>
        <source>Once the watch has recorded a whole day of arrivals, this deadline is tried against them here.</source>
        <translation>Sobald die Überwachung einen ganzen Tag erfasst hat, wird diese Frist hier daran erprobt.</translation>
    </message>
    <message>
        <source>It would have been on time on the one day that is on record.</source>
        <translation>Am einzigen erfassten Tag wäre sie eingehalten worden.</translation>
    </message>
    <message>
        <source>It would have been late on the one day that is on record.</source>
        <translation>Am einzigen erfassten Tag wäre sie verpasst worden.</translation>
    </message>
    <message>
        <source>It would have been on time on each of the last %1 days.</source>
        <translation>Sie wäre an jedem der letzten %1 Tage eingehalten worden.</translation>
    </message>
    <message>
        <source>It would have been on time on each of the last %1 working days.</source>
        <translation>Sie wäre an jedem der letzten %1 Arbeitstage eingehalten worden.</translation>
    </message>
    <message>
        <source>It would have been late on %1 of the last %2 days.</source>
        <translation>Sie wäre an %1 der letzten %2 Tage verpasst worden.</translation>
    </message>
    <message>
        <source>It would have been late on %1 of the last %2 working days.</source>
        <translation>Sie wäre an %1 der letzten %2 Arbeitstage verpasst worden.</translation>
    </message>
    <message>
        <source>Add a deadline to get an alert when files have not arrived in time.</source>
        <translation>Fügen Sie eine Frist hinzu, um einen Alarm zu erhalten, wenn Dateien nicht rechtzeitig eintreffen.</translation>
    </message>
    <message>
        <source>By a time of day</source>
        <translation>Bis zu einer Uhrzeit</translation>
    </message>
    <message>
        <source>In each period</source>
        <translation>In jedem Zeitraum</translation>
    </message>
    <message>
        <source>At the end of the month</source>
        <translation>Am Monatsende</translation>
    </message>
    <message>
        <source>Due every %1</source>
        <translation>Fällig alle %1</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Fills in the days, the time and the number of files that the recorded arrivals would nearly always have met.</source>
        <translation>Trägt Tage, Uhrzeit und Anzahl ein, die nach den erfassten Eingängen fast immer eingehalten worden wären.</translation>
    </message>
    <message>
        <source>Due every:</source>
        <translation>Fällig alle:</translation>
    </message>
    <message>
        <source>Grace:</source>
        <translation>Kulanz:</translation>
    </message>
    <message>
        <source>Counted from:</source>
        <translation>Gezählt ab:</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Until:</source>
        <translation>Bis:</translation>
    </message>
    <message>
        <source>Warn ahead by:</source>
        <translation>Vorwarnzeit:</translation>
    </message>
    <message>
        <source>Days of the month:</source>
        <translation>Tage des Monats:</translation>
    </message>
    <message>
        <source>All; -1 is the last</source>
        <translation>Alle; -1 ist der letzte</translation>
    </message>
    <message>
        <source>Count only the ticked days, without holidays</source>
        <translation>Nur angekreuzte Tage ohne Feiertage zählen</translation>
    </message>
    <message>
        <source>That of the watch</source>
        <translation>Die der Überwachung</translation>
    </message>
    <message>
        <source>It is tried against the recorded arrivals as soon as it is valid.</source>
        <translation>Sobald sie gültig ist, wird sie an den erfassten Eingängen erprobt.</translation>
    </message>
    <message>
        <source>Start no step during:</source>
        <translation>Keine Schritte während:</translation>
    </message>
    <message>
        <source>Add another pause</source>
        <translation>Weitere Pause hinzufügen</translation>
    </message>
    <message>
        <source>Silence, long waits and pauses</source>
        <translation>Stille, langes Warten und Pausen</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Benachrichtigungen</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Test senden</translation>
    </message>
    <message>
        <source>Sends a sample alert through the notification that is shown.</source>
        <translation>Sendet einen Beispielalarm über die angezeigte Benachrichtigung.</translation>
    </message>
    <message>
        <source>Monitor&apos;s address:</source>
        <translation>Adresse des Monitors:</translation>
    </message>
    <message>
        <source>Call every:</source>
        <translation>Aufrufen alle:</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Lebenszeichen</translation>
    </message>
    <message>
        <source>An outside monitor is called while every enabled watch is watching, so it notices when Watchpost itself has stopped.</source>
        <translation>Ein externer Monitor wird aufgerufen, solange jede aktivierte Überwachung läuft, und bemerkt so, wenn Watchpost selbst ausfällt.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>Der Test wurde gesendet.</translation>
    </message>
    <message>
        <source>%1: files were missing</source>
        <translation>%1: Dateien fehlten</translation>
    </message>
    <message>
        <source>%1: %2 late</source>
        <translation>%1: %2 zu spät</translation>
    </message>
    <message>
        <source>%1: %2 to spare</source>
        <translation>%1: %2 vor der Frist</translation>
    </message>
    <message>
        <source>How each day would have gone</source>
        <translation>Wie jeder Tag verlaufen wäre</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Watches paused: %1</source>
        <translation>Pausierte Überwachungen: %1</translation>
    </message>
    <message>
        <source>Watches resumed: %1</source>
        <translation>Fortgesetzte Überwachungen: %1</translation>
    </message>
    <message>
        <source>Until it is resumed</source>
        <translation>Bis zum Fortsetzen</translation>
    </message>
    <message>
        <source>Pause all watches?</source>
        <translation>Alle Überwachungen pausieren?</translation>
    </message>
    <message>
        <source>Pause &quot;%1&quot;?</source>
        <translation>„%1“ pausieren?</translation>
    </message>
    <message>
        <source>Files are still recorded, and deadlines still judged. No step starts until the pause ends, also after a restart.</source>
        <translation>Dateien werden weiter erfasst und Fristen weiter geprüft. Bis zum Ende der Pause beginnt kein Schritt, auch nach einem Neustart.</translation>
    </message>
    <message>
        <source>How long:</source>
        <translation>Dauer:</translation>
    </message>
    <message>
        <source>Late: it was due by %1</source>
        <translation>Verspätet: fällig bis %1</translation>
    </message>
    <message>
        <source>Came late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>Paused until it is resumed</source>
        <translation>Pausiert bis zum Fortsetzen</translation>
    </message>
    <message>
        <source>Paused until %1</source>
        <translation>Pausiert bis %1</translation>
    </message>
    <message>
        <source>Notifications…</source>
        <translation>Benachrichtigungen…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Pausieren…</translation>
    </message>
    <message>
        <source>Goes on recording files, but starts no step.</source>
        <translation>Erfasst weiter Dateien, beginnt aber keinen Schritt.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Ends the pause.</source>
        <translation>Beendet die Pause.</translation>
    </message>
    <message>
        <source>An earlier step deletes the file that this step needs. Put this step before it.</source>
        <translation>Ein früherer Schritt löscht die Datei, die dieser Schritt braucht. Setzen Sie diesen Schritt davor.</translation>
    </message>
    <message>
        <source>Replacing %1 would remove %2, which the watch needs. Choose another place.</source>
        <translation>Das Ersetzen von %1 würde %2 entfernen, das die Überwachung braucht. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Name a [[connection]] of type &quot;smtp&quot;.</source>
        <translation>Nennen Sie eine [[connection]] vom Typ &quot;smtp&quot;.</translation>
    </message>
    <message>
        <source>The connection was lost before the answer came. Check whether it was done before you try again.</source>
        <translation>Die Verbindung ging verloren, bevor die Antwort kam. Prüfen Sie vor einem neuen Versuch, ob es ausgeführt wurde.</translation>
    </message>
    <message>
        <source>The folder to which a file is moved when Watchpost gives up on its event.</source>
        <translation>Der Ordner, in den eine Datei verschoben wird, wenn Watchpost ihr Ereignis aufgibt.</translation>
    </message>
    <message>
        <source>The event of &quot;%1&quot; has failed: %2 Fix the cause, then retry or discard it.</source>
        <translation>Das Ereignis von „%1“ ist fehlgeschlagen: %2 Beheben Sie die Ursache und wiederholen oder verwerfen Sie es dann.</translation>
    </message>
    <message>
        <source>%1 events have failed. The latest is &quot;%2&quot;: %3 Fix the cause, then retry or discard them.</source>
        <translation>%1 Ereignisse sind fehlgeschlagen. Das letzte ist „%2“: %3 Beheben Sie die Ursache und wiederholen oder verwerfen Sie sie dann.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held as unusual: %2 Look at it, then release or discard it.</source>
        <translation>„%1“ wird als ungewöhnlich zurückgehalten: %2 Prüfen Sie die Datei und geben Sie sie frei oder verwerfen Sie sie.</translation>
    </message>
    <message>
        <source>%1 files are held as unusual. The latest is &quot;%2&quot;: %3 Look at them, then release or discard them.</source>
        <translation>%1 Dateien werden als ungewöhnlich zurückgehalten. Die letzte ist „%2“: %3 Prüfen Sie sie und geben Sie sie frei oder verwerfen Sie sie.</translation>
    </message>
    <message>
        <source>It waits for its stability check, which needs %1 with no change.</source>
        <translation>Sie wartet auf ihre Stabilitätsprüfung, die %1 ohne Änderung braucht.</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 Byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>Its size is %1, and minimum_size asks for %2. It will come when it has grown.</source>
        <translation>Ihre Größe ist %1, und minimum_size verlangt %2. Sie kommt, sobald sie gewachsen ist.</translation>
    </message>
    <message>
        <source>Some files in %1 may be missing from its listing. %2. Move files away, or have the server&apos;s limit raised.</source>
        <translation>Manche Dateien in %1 fehlen womöglich in der Liste. %2. Verschieben Sie Dateien oder lassen Sie die Grenze des Servers erhöhen.</translation>
    </message>
    <message>
        <source>It has more than one file.</source>
        <translation>Es enthält mehr als eine Datei.</translation>
    </message>
    <message>
        <source>The checkpoint for Hop is in %1. Hop reads it as %3.json in its state directory. Known files: %2.</source>
        <translation>Der Checkpoint für Hop liegt in %1. Hop liest ihn als %3.json in seinem Zustandsverzeichnis. Bekannte Dateien: %2.</translation>
    </message>
    <message>
        <source>Gave up sending an alert.</source>
        <translation>Das Senden eines Alarms wurde aufgegeben.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 files due by %3 arrived so far.</source>
        <translation>Bisher eingetroffen: nur %1 der %2 bis %3 fälligen Dateien.</translation>
    </message>
    <message>
        <source>1 event has failed. Fix the cause, then use retry.</source>
        <translation>1 Ereignis ist fehlgeschlagen. Beheben Sie die Ursache und verwenden Sie dann retry.</translation>
    </message>
    <message>
        <source>%1 events have failed. Fix the cause, then use retry.</source>
        <translation>%1 Ereignisse sind fehlgeschlagen. Beheben Sie die Ursache und verwenden Sie dann retry.</translation>
    </message>
    <message>
        <source>1 file was already there, and was passed over.</source>
        <translation>1 Datei war schon da und wurde übergangen.</translation>
    </message>
    <message>
        <source>%1 files were already there, and were passed over.</source>
        <translation>%1 Dateien waren schon da und wurden übergangen.</translation>
    </message>
    <message>
        <source>To process such files, use reprocess, or first_start = &quot;EMIT_EXISTING&quot; (--existing) on a first start.</source>
        <translation>Um solche Dateien zu verarbeiten, verwenden Sie reprocess oder beim ersten Start first_start = &quot;EMIT_EXISTING&quot; (--existing).</translation>
    </message>
    <message>
        <source>Its %1 event will be tried again, after attempt %2 of %3. Step %4 said: %5</source>
        <translation>Ihr Ereignis %1 wird nach Versuch %2 von %3 erneut versucht. Schritt %4 meldete: %5</translation>
    </message>
    <message>
        <source>Watchpost gave up on its %1 event, which waits for retry or discard. Step %2 said: %3</source>
        <translation>Watchpost hat ihr Ereignis %1 aufgegeben; es wartet auf Wiederholen oder Verwerfen. Schritt %2 meldete: %3</translation>
    </message>
    <message>
        <source>This line is in another encoding.</source>
        <translation>Diese Zeile hat eine andere Kodierung.</translation>
    </message>
    <message>
        <source>The watch &quot;%1&quot; takes the files from there, and they come back to this watch, without end. Choose another folder, or filters that keep them apart.</source>
        <translation>Die Überwachung „%1“ nimmt die Dateien von dort, und sie kommen endlos zu dieser Überwachung zurück. Wählen Sie einen anderen Ordner oder Filter, die sie trennen.</translation>
    </message>
    <message>
        <source>The watch &quot;%1&quot; also moves or deletes files like &quot;%2&quot; there, and whichever comes second misses them. Give the two different filters, or put all steps into one watch.</source>
        <translation>Auch die Überwachung „%1“ verschiebt oder löscht dort Dateien wie „%2“, und der zweiten entgehen sie. Geben Sie beiden verschiedene Filter oder legen Sie alle Schritte in eine Überwachung.</translation>
    </message>
    <message>
        <source>There is no field %1 here, so it stays as it is written.</source>
        <translation>Ein Feld %1 gibt es hier nicht, daher bleibt es, wie es geschrieben ist.</translation>
    </message>
    <message>
        <source>A path takes :name, :stem, :extension or :folder, and the date a format, as in {date:%Y-%m}.</source>
        <translation>Ein Pfad nimmt :name, :stem, :extension oder :folder, das Datum ein Format, etwa {date:%Y-%m}.</translation>
    </message>
    <message>
        <source>Only the topics of a group have it. Add the watch to a [[group]].</source>
        <translation>Nur die Themen einer Gruppe haben es. Nehmen Sie die Überwachung in eine [[group]] auf.</translation>
    </message>
    <message>
        <source>Only a command with produces has it.</source>
        <translation>Nur ein Befehl mit produces hat es.</translation>
    </message>
    <message>
        <source>The nearest is {%1}.</source>
        <translation>Am nächsten kommt {%1}.</translation>
    </message>
    <message>
        <source>Use one such as {short_filename} or {date}, or capture it from the path, as in fields = &apos;(?&lt;%1&gt;[^_/]+)_&apos;.</source>
        <translation>Verwenden Sie eines wie {short_filename} oder {date}, oder entnehmen Sie es dem Pfad, etwa mit fields = &apos;(?&lt;%1&gt;[^_/]+)_&apos;.</translation>
    </message>
    <message>
        <source>This step has %1.</source>
        <translation>Dieser Schritt hat %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken literally. Write a variable with braces: ${%2}.</source>
        <translation>„%1“ wird wörtlich genommen. Schreiben Sie eine Variable mit geschweiften Klammern: ${%2}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Windows path. Write the path on this machine, such as /mnt/share/in, where the share is mounted.</source>
        <translation>„%1“ ist ein Windows-Pfad. Schreiben Sie den Pfad, unter dem die Freigabe auf diesem Rechner eingehängt ist, etwa /mnt/share/in.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as a path on this machine. For a server, use a [[connection]], or a root like sftp://%2/%3.</source>
        <translation>„%1“ gilt als Pfad auf diesem Rechner. Verwenden Sie für einen Server eine [[connection]] oder einen Stammordner wie sftp://%2/%3.</translation>
    </message>
    <message>
        <source>There is no file %1. Create it, or correct the path. A relative path starts at the configuration&apos;s folder.</source>
        <translation>Es gibt keine Datei %1. Legen Sie sie an oder korrigieren Sie den Pfad. Ein relativer Pfad beginnt im Ordner der Konfiguration.</translation>
    </message>
    <message>
        <source>No shell splits an item at its spaces. Write one item for each argument: %1</source>
        <translation>Keine Shell trennt einen Eintrag an seinen Leerzeichen. Schreiben Sie für jedes Argument einen Eintrag: %1</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; cannot be found, or may not be run. Install it, or write its whole path and check its permissions.</source>
        <translation>Das Programm „%1“ wurde nicht gefunden oder darf nicht ausgeführt werden. Installieren Sie es oder schreiben Sie seinen ganzen Pfad und prüfen Sie seine Rechte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a regular expression, but is matched literally, as a wildcard. Write it like &quot;*.txt&quot;, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>„%1“ sieht wie ein regulärer Ausdruck aus, wird aber als Platzhaltermuster wörtlich verglichen. Schreiben Sie es wie &quot;*.txt&quot; oder setzen Sie pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one pattern, and is matched literally. For several, write a list: %2</source>
        <translation>„%1“ ist ein einziges Muster und wird wörtlich verglichen. Schreiben Sie für mehrere eine Liste: %2</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Write &quot;%2&quot; for any one character there, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>In einem Platzhaltermuster wird %1 wörtlich verglichen. Schreiben Sie &quot;%2&quot; für ein beliebiges Zeichen an der Stelle oder setzen Sie pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>A pattern has no fields, so %1 is matched literally. Write &quot;%2&quot;.</source>
        <translation>Ein Muster hat keine Felder, daher wird %1 wörtlich verglichen. Schreiben Sie &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is probably a wildcard, but is read as a regular expression. Set pattern_syntax = &quot;WILDCARD&quot;, or write &apos;%2&apos;.</source>
        <translation>„%1“ ist wohl ein Platzhaltermuster, wird aber als regulärer Ausdruck gelesen. Setzen Sie pattern_syntax = &quot;WILDCARD&quot; oder schreiben Sie &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>As a wildcard, &quot;%1&quot; would match: set pattern_syntax = &quot;WILDCARD&quot;.</source>
        <translation>Als Platzhaltermuster würde „%1“ passen: Setzen Sie pattern_syntax = &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>As a regular expression, &quot;%1&quot; would match: set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>Als regulärer Ausdruck würde „%1“ passen: Setzen Sie pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>Further faults are not listed. Fix these first.</source>
        <translation>Weitere Fehler werden nicht aufgeführt. Beheben Sie zuerst diese.</translation>
    </message>
    <message>
        <source>There is no such file. Make it with &quot;watchpost-cli init FOLDER&quot;, name another with --config, or watch one folder with &quot;watchpost-cli run FOLDER&quot;.</source>
        <translation>Diese Datei gibt es nicht. Legen Sie sie mit &quot;watchpost-cli init ORDNER&quot; an, nennen Sie mit --config eine andere oder überwachen Sie einen Ordner mit &quot;watchpost-cli run ORDNER&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time. Write milliseconds, or text like &quot;30s&quot;, &quot;5m&quot;, &quot;1.5h&quot; or &quot;1d&quot;.</source>
        <translation>„%1“ ist keine Zeitdauer. Schreiben Sie Millisekunden oder Text wie &quot;30s&quot;, &quot;5m&quot;, &quot;1.5h&quot; oder &quot;1d&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write bytes, or text like &quot;10MB&quot; or &quot;1.5GiB&quot;.</source>
        <translation>„%1“ ist keine Größe. Schreiben Sie Bytes oder Text wie &quot;10MB&quot; oder &quot;1.5GiB&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is blank, so a new history would start in another folder. Set the variable, or give it a default, as in ${NAME:-/var/lib/watchpost}.</source>
        <translation>„%1“ ist leer, daher begänne ein neuer Verlauf in einem anderen Ordner. Setzen Sie die Variable oder geben Sie ihr eine Vorgabe, etwa ${NAME:-/var/lib/watchpost}.</translation>
    </message>
    <message>
        <source>%1 is blank, which leaves &quot;%2&quot;. Set the variable, or give it a default, as in ${NAME:-/srv/files}.</source>
        <translation>%1 ist leer, übrig bleibt „%2“. Setzen Sie die Variable oder geben Sie ihr eine Vorgabe, etwa ${NAME:-/srv/files}.</translation>
    </message>
    <message>
        <source>A real run writes to %1 on the server.</source>
        <translation>Ein echter Lauf schreibt auf dem Server nach %1.</translation>
    </message>
    <message>
        <source>Write: %1</source>
        <translation>Schreiben Sie: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a shell, and none is used: the program gets it as text.</source>
        <translation>„%1“ braucht eine Shell, doch es wird keine verwendet: Das Programm erhält es als Text.</translation>
    </message>
    <message>
        <source>See its output.</source>
        <translation>Prüfen Sie die Ausgabe.</translation>
    </message>
    <message>
        <source>%1 was ended by signal %2.</source>
        <translation>%1 wurde durch Signal %2 beendet.</translation>
    </message>
    <message>
        <source>%1 ended with exit code %2.</source>
        <translation>%1 endete mit Exit-Code %2.</translation>
    </message>
    <message>
        <source>This folder is on the server.</source>
        <translation>Dieser Ordner liegt auf dem Server.</translation>
    </message>
    <message>
        <source>This folder is on the server %1.</source>
        <translation>Dieser Ordner liegt auf dem Server %1.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Search this page</source>
        <translation>Diese Seite durchsuchen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>New topic…</source>
        <translation>Neues Thema…</translation>
    </message>
    <message>
        <source>Makes a watch, and adds it to this group.</source>
        <translation>Legt eine Überwachung an und fügt sie dieser Gruppe hinzu.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Kein Schlüssel</translation>
    </message>
    <message>
        <source>The topics have no file to try the key on.</source>
        <translation>Die Themen haben keine Datei, an der sich der Schlüssel prüfen ließe.</translation>
    </message>
    <message>
        <source>This folder is on the computer that runs the watch.</source>
        <translation>Dieser Ordner liegt auf dem Rechner, auf dem die Überwachung läuft.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Choose the folder of the copy. The original watches %1.</source>
        <translation>Wählen Sie den Ordner der Kopie. Das Original überwacht %1.</translation>
    </message>
    <message>
        <source>It starts when you save the group.</source>
        <translation>Sie startet, sobald Sie die Gruppe speichern.</translation>
    </message>
    <message>
        <source>New topic</source>
        <translation>Neues Thema</translation>
    </message>
    <message>
        <source>Rewrites the command as sh -c, with each field as an argument, so that file names stay text.</source>
        <translation>Schreibt den Befehl als sh -c um, mit jedem Feld als Argument, damit Dateinamen Text bleiben.</translation>
    </message>
    <message>
        <source>Use a shell</source>
        <translation>Shell verwenden</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>If the watch has failed, it is then started again.</source>
        <translation>Ist die Überwachung fehlgeschlagen, wird sie danach neu gestartet.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Show the first topic</source>
        <translation>Erstes Thema anzeigen</translation>
    </message>
    <message>
        <source>Watch:</source>
        <translation>Überwachung:</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>Angekreuzt</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>Nicht angekreuzt</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplizieren…</translation>
    </message>
    <message>
        <source>Makes a watch with the same settings and steps, for another folder.</source>
        <translation>Legt eine Überwachung mit denselben Einstellungen und Schritten für einen anderen Ordner an.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Watchpost.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Watchpost.</translation>
    </message>
    <message>
        <source>Show the watches</source>
        <translation>Überwachungen zeigen</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Stop these %1 watches?</source>
        <translation>Diese %1 Überwachungen stoppen?</translation>
    </message>
    <message>
        <source>No file is taken until they start again. What comes meanwhile is found then.</source>
        <translation>Bis zum nächsten Start wird keine Datei übernommen. Was inzwischen kommt, wird dann gefunden.</translation>
    </message>
    <message>
        <source>Pause these %1 watches?</source>
        <translation>Diese %1 Überwachungen pausieren?</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>soeben</translation>
    </message>
    <message>
        <source>Says that you have seen it. It stays on the list until it is fixed.</source>
        <translation>Vermerkt, dass Sie es gesehen haben. Es bleibt in der Liste, bis es behoben ist.</translation>
    </message>
    <message>
        <source>%1 watches</source>
        <translation>%1 Überwachungen</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>On time: due by %1, and came at %2.</source>
        <translation>Pünktlich: fällig bis %1, eingetroffen: %2.</translation>
    </message>
    <message>
        <source>Late: due by %1, but came at %2.</source>
        <translation>Verspätet: fällig bis %1, eingetroffen: %2.</translation>
    </message>
    <message>
        <source>Due by %1. Files so far: %2 of %3.</source>
        <translation>Fällig bis %1. Dateien bisher: %2 von %3.</translation>
    </message>
    <message>
        <source>Missing since %1. Files so far: %2 of %3.</source>
        <translation>Fehlt seit %1. Dateien bisher: %2 von %3.</translation>
    </message>
    <message>
        <source>Files came</source>
        <translation>Dateien kamen</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Pünktlich</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation>Zurückgehalten: %1</translation>
    </message>
    <message>
        <source>Deadlines missed: %1 of %2</source>
        <translation>Fristen verpasst: %1 von %2</translation>
    </message>
    <message>
        <source>Its history cannot be read.</source>
        <translation>Die Chronik ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Not ready yet: %1. Ready, but not delivered yet: %2.</source>
        <translation>Noch nicht bereit: %1. Bereit, aber noch nicht zugestellt: %2.</translation>
    </message>
    <message>
        <source>Last came</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 Problem</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 Probleme</translation>
    </message>
    <message>
        <source>Acknowledged: %1</source>
        <translation>Quittiert: %1</translation>
    </message>
    <message>
        <source>The worst %1 are listed.</source>
        <translation>Die %1 schwersten sind aufgeführt.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet …</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Keine Alarme</translation>
    </message>
    <message>
        <source>But 1 watch is not running.</source>
        <translation>Aber 1 Überwachung läuft nicht.</translation>
    </message>
    <message>
        <source>But %1 watches are not running.</source>
        <translation>Aber %1 Überwachungen laufen nicht.</translation>
    </message>
    <message>
        <source>But no watch is enabled.</source>
        <translation>Aber keine Überwachung ist aktiviert.</translation>
    </message>
    <message>
        <source>But 1 file is being retried.</source>
        <translation>Aber 1 Datei wird erneut versucht.</translation>
    </message>
    <message>
        <source>But %1 files are being retried.</source>
        <translation>Aber %1 Dateien werden erneut versucht.</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>Alles in Ordnung</translation>
    </message>
    <message>
        <source>Nothing is late, and nothing has failed.</source>
        <translation>Nichts ist überfällig, und nichts ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>No watch matches.</source>
        <translation>Keine Überwachung passt.</translation>
    </message>
    <message>
        <source>Shows today&apos;s files and deadlines, hour by hour.</source>
        <translation>Zeigt die heutigen Dateien und Fristen, Stunde für Stunde.</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 Tage</translation>
    </message>
    <message>
        <source>Shows how each of the last 30 days went.</source>
        <translation>Zeigt, wie jeder der letzten 30 Tage verlief.</translation>
    </message>
    <message>
        <source>Shows only the watches whose files are late.</source>
        <translation>Zeigt nur die Überwachungen, deren Dateien überfällig sind.</translation>
    </message>
    <message>
        <source>Shows only the watches that have failed files, or cannot work.</source>
        <translation>Zeigt nur die Überwachungen, die fehlgeschlagene Dateien haben oder nicht arbeiten können.</translation>
    </message>
    <message>
        <source>Shows only the watches with files that are not ready, or not delivered yet.</source>
        <translation>Zeigt nur die Überwachungen mit Dateien, die noch nicht bereit oder noch nicht zugestellt sind.</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Shows only the watches that are not running.</source>
        <translation>Zeigt nur die Überwachungen, die nicht laufen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Shows only the watches with these words in their name, tags, state or last file.</source>
        <translation>Zeigt nur die Überwachungen mit diesen Wörtern in Name, Schlagwörtern, Zustand oder letzter Datei.</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Hängt</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Still</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Only the events of this time are shown. Click to show all.</source>
        <translation>Nur die Ereignisse dieser Zeit werden gezeigt. Ein Klick zeigt alle.</translation>
    </message>
    <message>
        <source>No such file came in this time.</source>
        <translation>In dieser Zeit kam keine solche Datei.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>No tag</source>
        <translation>Ohne Schlagwort</translation>
    </message>
    <message>
        <source>Save the file with Unix or Windows line ends.</source>
        <translation>Speichern Sie die Datei mit Unix- oder Windows-Zeilenenden.</translation>
    </message>
    <message>
        <source>The + button adds a line for each.</source>
        <translation>Die Schaltfläche + fügt für jeden Eintrag eine Zeile hinzu.</translation>
    </message>
    <message>
        <source>{filename} and {local_file} are whole paths, so all their folders would be made below the destination. Write {short_filename} or {local_file:name}.</source>
        <translation>{filename} und {local_file} sind ganze Pfade, daher würden alle ihre Ordner unter dem Ziel angelegt. Schreiben Sie {short_filename} oder {local_file:name}.</translation>
    </message>
    <message>
        <source>Only &quot;~/&quot; stands for a home folder. Write the whole path, or &quot;~/%1&quot; if it is in your own.</source>
        <translation>Nur &quot;~/&quot; steht für einen persönlichen Ordner. Schreiben Sie den ganzen Pfad, oder &quot;~/%1&quot;, wenn er in Ihrem eigenen liegt.</translation>
    </message>
    <message>
        <source>This is a folder, and its %1 is taken literally. Put the pattern into include, and set recursive for subfolders.</source>
        <translation>Dies ist ein Ordner, und %1 darin wird wörtlich genommen. Tragen Sie das Muster in include ein, und setzen Sie recursive für Unterordner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one pattern, and is matched literally. For several, add a deadline for each: %2</source>
        <translation>„%1“ ist ein einziges Muster und wird wörtlich verglichen. Fügen Sie für mehrere je eine Frist hinzu: %2</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Put the names to leave out into exclude, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>In einem Platzhaltermuster wird %1 wörtlich verglichen. Tragen Sie die auszulassenden Namen in exclude ein, oder setzen Sie pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Write &quot;%2&quot;, and set ignore_case = true.</source>
        <translation>In einem Platzhaltermuster wird %1 wörtlich verglichen. Schreiben Sie &quot;%2&quot;, und setzen Sie ignore_case = true.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must match the whole name, and not only a part of it. Write &apos;%2&apos;.</source>
        <translation>„%1“ muss auf den ganzen Namen passen, nicht nur auf einen Teil. Schreiben Sie &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is blank, so the configuration&apos;s own folder would be watched. Set the variable, or give it a default, as in ${NAME:-/srv/files}.</source>
        <translation>„%1“ ist leer, daher würde der Ordner der Konfiguration selbst überwacht. Setzen Sie die Variable, oder geben Sie ihr einen Standardwert, etwa ${NAME:-/srv/files}.</translation>
    </message>
    <message>
        <source>A step has given it a private name. That step&apos;s watch finishes it, also after a crash. If it stays, look at it, and rename or remove it.</source>
        <translation>Ein Schritt hat der Datei einen privaten Namen gegeben. Die Überwachung dieses Schritts bringt ihn zu Ende, auch nach einem Absturz. Bleibt die Datei liegen, sehen Sie sie an, und benennen Sie sie um oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The discarded version of &quot;%1&quot; is kept as %2, because its name has been taken again.</source>
        <translation>Die verworfene Version von „%1“ bleibt als %2 erhalten, weil ihr Name wieder belegt ist.</translation>
    </message>
    <message>
        <source>A program has its sidecar &quot;%1&quot; open for writing, so its next step waits until that is closed.</source>
        <translation>Ein Programm hat die Begleitdatei „%1“ zum Schreiben geöffnet, daher wartet der nächste Schritt, bis sie geschlossen ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left under a private name by a move, and has its name back.</source>
        <translation>„%1“ war nach einem Verschieben unter einem privaten Namen liegen geblieben und hat seinen Namen zurück.</translation>
    </message>
    <message>
        <source>Warning: a step is half done for &quot;%1&quot;, which may have the hidden name %2. Run the watch first, or rename that file afterwards.</source>
        <translation>Warnung: Für „%1“ ist ein Schritt halb erledigt, und die Datei kann den versteckten Namen %2 haben. Lassen Sie zuerst die Überwachung laufen, oder benennen Sie die Datei danach um.</translation>
    </message>
    <message>
        <source>Its %1 event will be tried again, and has used no attempt. Step %2 said: %3</source>
        <translation>Das Ereignis %1 wird erneut versucht und hat keinen Versuch verbraucht. Schritt %2 meldete: %3</translation>
    </message>
</context>
</TS>

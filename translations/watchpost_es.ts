<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Tr</name>
    <message>
        <source>&quot;%1&quot; is not a time zone. Write it like &quot;Europe/Berlin&quot;.</source>
        <translation>&quot;%1&quot; no es una zona horaria. Escríbala como &quot;Europe/Berlin&quot;.</translation>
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
        <translation>%1 días</translation>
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
        <translation>Escriba solo el nombre o la dirección del servidor; &quot;user&quot; y &quot;port&quot; tienen sus propias claves.</translation>
    </message>
    <message>
        <source>Write the name of a remote made with &quot;rclone config&quot;, such as &quot;partner:&quot;.</source>
        <translation>Escriba el nombre de un remoto creado con &quot;rclone config&quot;, como &quot;partner:&quot;.</translation>
    </message>
    <message>
        <source>Correct this line; the file is TOML.</source>
        <translation>Corrija esta línea; el archivo es TOML.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>Put text with backslashes in single quotes, as in &apos;.*\.csv&apos;.</source>
        <translation>Ponga el texto con barras invertidas entre comillas simples, como en &apos;.*\.csv&apos;.</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>Conserve solo uno de los dos.</translation>
    </message>
    <message>
        <source>Put text in straight quotes, and write numbers with digits only.</source>
        <translation>Ponga el texto entre comillas rectas y escriba los números solo con dígitos.</translation>
    </message>
    <message>
        <source>This line is nested too deeply. Correct it; the file is TOML.</source>
        <translation>Esta línea tiene demasiados niveles de anidación. Corríjala; el archivo es TOML.</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>advertencia</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the configuration file.</source>
        <translation>&quot;%1&quot; ya no está en el archivo de configuración.</translation>
    </message>
    <message>
        <source>%1 was also changed in the file while this dialog was open. Cancel, and open it again to see that change.</source>
        <translation>%1 también cambió en el archivo mientras este diálogo estaba abierto. Cancele y vuelva a abrirlo para ver el cambio.</translation>
    </message>
    <message>
        <source>A watch with the name or ID of &quot;%1&quot; is already there. Remove it first.</source>
        <translation>Ya hay una vigilancia con el nombre o el ID de &quot;%1&quot;. Quítela primero.</translation>
    </message>
    <message>
        <source>Another program changed the file just now. Try again.</source>
        <translation>Otro programa acaba de cambiar el archivo. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Check its permissions and the free space.</source>
        <translation>No se puede escribir %1: %2. Revise sus permisos y el espacio libre.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>This change does not fit the way the file is written. Make it in a text editor.</source>
        <translation>Este cambio no encaja con la forma en que está escrito el archivo. Hágalo en un editor de texto.</translation>
    </message>
    <message>
        <source>No watch is named &quot;%1&quot;.</source>
        <translation>Ninguna vigilancia se llama &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice. Keep one.</source>
        <translation>&quot;%1&quot; aparece dos veces. Deje solo una.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already belongs to the group &quot;%2&quot;. A watch can be in one group only.</source>
        <translation>&quot;%1&quot; ya pertenece al grupo &quot;%2&quot;. Una vigilancia solo puede estar en un grupo.</translation>
    </message>
    <message>
        <source>batch_min_delay_ms (%1) is above batch_max_delay_ms (%2). Lower the one or raise the other.</source>
        <translation>batch_min_delay_ms (%1) supera a batch_max_delay_ms (%2). Reduzca el primero o aumente el segundo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among this group&apos;s topics. Add it there, or remove it here.</source>
        <translation>&quot;%1&quot; no está entre los temas de este grupo. Añádalo allí o quítelo de aquí.</translation>
    </message>
    <message>
        <source>It has %1 captures, and needs exactly one, as in &apos;_(\d{8})&apos;. Write other brackets as (?:...).</source>
        <translation>Tiene %1 capturas y necesita exactamente una, como en &apos;_(\d{8})&apos;. Escriba los demás paréntesis como (?:...).</translation>
    </message>
    <message>
        <source>Another group is named &quot;%1&quot;. Choose another name.</source>
        <translation>Ya hay otro grupo llamado &quot;%1&quot;. Elija otro nombre.</translation>
    </message>
    <message>
        <source>It names files, so it cannot hold &quot;/&quot;, start with &quot;.&quot; or pass 128 bytes. Choose another.</source>
        <translation>Da nombre a archivos, así que no puede contener &quot;/&quot;, empezar por &quot;.&quot; ni superar los 128 bytes. Elija otro.</translation>
    </message>
    <message>
        <source>It cannot be read: %1. Check the path and its permissions.</source>
        <translation>No se puede leer: %1. Revise la ruta y sus permisos.</translation>
    </message>
    <message>
        <source>It has no Watch ID, so its history starts anew.</source>
        <translation>No tiene ID de vigilancia, así que su historial empieza de cero.</translation>
    </message>
    <message>
        <source>It names no state folder. Set state_dir to the folder that holds Hop&apos;s checkpoint, or its history starts anew.</source>
        <translation>No indica una carpeta de estado. Ponga en state_dir la carpeta con el punto de control de Hop, o su historial empezará de cero.</translation>
    </message>
    <message>
        <source>The password in its address was left out. Make a connection with a secret for it.</source>
        <translation>Se omitió la contraseña de su dirección. Cree una conexión con un secreto para ella.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no counterpart here, and was left out.</source>
        <translation>&lt;%1&gt; no tiene equivalente aquí y se omitió.</translation>
    </message>
    <message>
        <source>This is not valid XML (line %1: %2). Choose a pipeline saved by Apache Hop (.hpl).</source>
        <translation>No es XML válido (línea %1: %2). Elija un pipeline guardado con Apache Hop (.hpl).</translation>
    </message>
    <message>
        <source>It has no Watch Files transform. Choose another pipeline.</source>
        <translation>No tiene ninguna transformación Watch Files. Elija otro pipeline.</translation>
    </message>
    <message>
        <source>These transforms were not carried over: %1. Add actions that do their work.</source>
        <translation>No se importaron estas transformaciones: %1. Añada acciones que hagan su trabajo.</translation>
    </message>
    <message>
        <source>It is in a subfolder, and this watch does not enter subfolders. Turn on &quot;recursive&quot; to include it.</source>
        <translation>Está en una subcarpeta y esta vigilancia no entra en subcarpetas. Active &quot;recursive&quot; para incluirlo.</translation>
    </message>
    <message>
        <source>Its folder &quot;%1&quot; matches &quot;%2&quot; in exclude_folders. Remove that pattern to include it.</source>
        <translation>Su carpeta &quot;%1&quot; coincide con &quot;%2&quot; en exclude_folders. Quite ese patrón para incluirlo.</translation>
    </message>
    <message>
        <source>Its name matches the exclude pattern &quot;%1&quot;. Rename the file or change the pattern.</source>
        <translation>Su nombre coincide con el patrón de exclusión &quot;%1&quot;. Renombre el archivo o cambie el patrón.</translation>
    </message>
    <message>
        <source>Its name matches &quot;%1&quot;, which skip_temporary_names passes over. It will come when it is renamed.</source>
        <translation>Su nombre coincide con &quot;%1&quot;, que skip_temporary_names omite. Llegará cuando se renombre.</translation>
    </message>
    <message>
        <source>It is a marker (done_file is &quot;%1&quot;). Markers release other files and give no events.</source>
        <translation>Es un archivo marcador (done_file es &quot;%1&quot;). Los archivos marcadores liberan otros archivos y no generan eventos.</translation>
    </message>
    <message>
        <source>Its name matches no include pattern (%1). Rename the file or add a pattern.</source>
        <translation>Su nombre no coincide con ningún patrón de inclusión (%1). Renombre el archivo o añada un patrón.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation>&quot;%1&quot; no es una expresión regular: %2.</translation>
    </message>
    <message>
        <source>%1 is watched by this same watch, so each file would come round again. Choose a place outside the watched folder, or add its folder to exclude_folders.</source>
        <translation>Esta misma vigilancia abarca %1, así que cada archivo volvería a entrar. Elija un lugar fuera de la carpeta vigilada o añada su carpeta a exclude_folders.</translation>
    </message>
    <message>
        <source>The state folder %1 is inside the watched folder %2. Set state_dir to a folder outside it.</source>
        <translation>La carpeta de estado %1 está dentro de la carpeta vigilada %2. Ponga en state_dir una carpeta que esté fuera.</translation>
    </message>
    <message>
        <source>The state folder %1 is on a network mount, where locks and saves are not safe. Set state_dir to a local folder.</source>
        <translation>La carpeta de estado %1 está en un montaje de red, donde bloquear y guardar no es seguro. Ponga en state_dir una carpeta local.</translation>
    </message>
    <message>
        <source>%1 is a temporary folder. If the system empties it, the history is lost. Choose a lasting one.</source>
        <translation>%1 es una carpeta temporal. Si el sistema la vacía, se pierde el historial. Elija una permanente.</translation>
    </message>
    <message>
        <source>This release reads version 1, not &quot;%1&quot;. Correct it, or update Watchpost.</source>
        <translation>Este Watchpost lee la versión 1, no &quot;%1&quot;. Corríjala o actualice Watchpost.</translation>
    </message>
    <message>
        <source>It belongs to a watch. Move it below a [[watch]] or [defaults] line.</source>
        <translation>Pertenece a una vigilancia. Muévala debajo de una línea [[watch]] o [defaults].</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>Esa clave no existe.</translation>
    </message>
    <message>
        <source>Write it as [[%1]].</source>
        <translation>Escríbala como [[%1]].</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>Esa tabla no existe.</translation>
    </message>
    <message>
        <source>Write it as [%1].</source>
        <translation>Escríbala como [%1].</translation>
    </message>
    <message>
        <source>This takes one value, not a list.</source>
        <translation>Admite un solo valor, no una lista.</translation>
    </message>
    <message>
        <source>Its values must be text. Put a name with dots in quotes.</source>
        <translation>Sus valores deben ser texto. Ponga entre comillas los nombres con puntos.</translation>
    </message>
    <message>
        <source>Another connection is named &quot;%1&quot;. Choose another name.</source>
        <translation>Ya hay otra conexión llamada &quot;%1&quot;. Elija otro nombre.</translation>
    </message>
    <message>
        <source>It is larger than 8 MiB, which no configuration is. Check the path.</source>
        <translation>Supera los 8 MiB, demasiado para una configuración. Revise la ruta.</translation>
    </message>
    <message>
        <source>A label, unique in the file. Changing it keeps the history if the watch has an ID.</source>
        <translation>Una etiqueta, única en el archivo. Al cambiarla se conserva el historial si la vigilancia tiene un ID.</translation>
    </message>
    <message>
        <source>Names the saved state: letters, digits, _ and -, at most 128. The name stands in when it is not set. A new ID starts a new history.</source>
        <translation>Da nombre al estado guardado: letras, dígitos, _ y -, 128 como máximo. Si no se define, se usa el nombre. Un ID nuevo inicia un historial nuevo.</translation>
    </message>
    <message>
        <source>Whether the watch starts with the others.</source>
        <translation>Indica si la vigilancia se inicia con las demás.</translation>
    </message>
    <message>
        <source>The folder to watch: a path, a file: URI or sftp://user@host:port/path. With a connection, a path there.</source>
        <translation>La carpeta que se vigila: una ruta, un URI file: o sftp://user@host:port/path. Con una conexión, una ruta en ella.</translation>
    </message>
    <message>
        <source>The name of the connection through which the folder is reached.</source>
        <translation>El nombre de la conexión por la que se accede a la carpeta.</translation>
    </message>
    <message>
        <source>Where the saved state lives: outside the watched folder, on a local disk. By default $XDG_STATE_HOME/watchpost.</source>
        <translation>Dónde está el estado guardado: fuera de la carpeta vigilada, en un disco local. Por defecto, $XDG_STATE_HOME/watchpost.</translation>
    </message>
    <message>
        <source>How patterns are read. In a wildcard, * is any text and ? is one character. Either kind must match the whole file name.</source>
        <translation>Cómo se leen los patrones. Con comodines, * es cualquier texto y ? es un carácter. Ambos tipos deben coincidir con el nombre de archivo completo.</translation>
    </message>
    <message>
        <source>Only files whose name matches one of these patterns. Empty includes all.</source>
        <translation>Solo los archivos cuyo nombre coincide con uno de estos patrones. Si está vacío, se incluyen todos.</translation>
    </message>
    <message>
        <source>Never files whose name matches one of these patterns, even if they are included.</source>
        <translation>Nunca los archivos cuyo nombre coincide con uno de estos patrones, aunque estén incluidos.</translation>
    </message>
    <message>
        <source>Patterns match capital and small letters alike.</source>
        <translation>Los patrones no distinguen mayúsculas de minúsculas.</translation>
    </message>
    <message>
        <source>Folders whose name matches one of these patterns are never entered.</source>
        <translation>Nunca se entra en las carpetas cuyo nombre coincide con uno de estos patrones.</translation>
    </message>
    <message>
        <source>Passes over files named .*, ~$*, *.tmp, *.part, *.filepart, *.partial and *.crdownload.</source>
        <translation>Omite los archivos llamados .*, ~$*, *.tmp, *.part, *.filepart, *.partial y *.crdownload.</translation>
    </message>
    <message>
        <source>Also watches every folder below this one.</source>
        <translation>Vigila también todas las subcarpetas.</translation>
    </message>
    <message>
        <source>Which changes give an event. The others are recorded, and counted as suppressed.</source>
        <translation>Qué cambios generan un evento. Los demás se registran y se cuentan como suprimidos.</translation>
    </message>
    <message>
        <source>What happens to the files already there when there is no saved state. EMIT_EXISTING processes them; the other two pass over them.</source>
        <translation>Qué pasa con los archivos ya presentes cuando no hay estado guardado. EMIT_EXISTING los procesa; las otras dos opciones los omiten.</translation>
    </message>
    <message>
        <source>How changes are noticed. AUTO uses the kernel&apos;s notifications on local disks, and polls elsewhere. NATIVE fails where it would have to poll.</source>
        <translation>Cómo se detectan los cambios. AUTO usa las notificaciones del kernel en discos locales y el sondeo en los demás casos. NATIVE falla donde tendría que sondear.</translation>
    </message>
    <message>
        <source>The pause between scans when polling, and before a failed scan is tried again.</source>
        <translation>La pausa entre exploraciones al sondear, y antes de reintentar una exploración fallida.</translation>
    </message>
    <message>
        <source>The pause between the full scans that back up the kernel&apos;s notifications.</source>
        <translation>La pausa entre las exploraciones completas que complementan las notificaciones del kernel.</translation>
    </message>
    <message>
        <source>How many notifications may wait. Beyond that, a full scan takes their place.</source>
        <translation>Cuántas notificaciones pueden esperar. Si hay más, las sustituye una exploración completa.</translation>
    </message>
    <message>
        <source>How many folders are listed at once. 0 is automatic; 1 keeps all listing on the watch&apos;s own thread.</source>
        <translation>Cuántas carpetas se listan a la vez. 0 es automático; con 1, todo se lista en el propio hilo de la vigilancia.</translation>
    </message>
    <message>
        <source>The watch fails, losing nothing, beyond this many files, waiting files or folders.</source>
        <translation>La vigilancia falla, sin perder nada, si se supera este número de archivos, archivos en espera o carpetas.</translation>
    </message>
    <message>
        <source>Waits until a file&apos;s size and time have stopped changing.</source>
        <translation>Espera a que el tamaño y la fecha del archivo dejen de cambiar.</translation>
    </message>
    <message>
        <source>How old a file must be before it is ready.</source>
        <translation>La antigüedad que debe tener un archivo para estar listo.</translation>
    </message>
    <message>
        <source>How many looks after the first must find the file unchanged.</source>
        <translation>Cuántas comprobaciones, tras la primera, deben encontrar el archivo sin cambios.</translation>
    </message>
    <message>
        <source>The least time between those looks.</source>
        <translation>El tiempo mínimo entre esas comprobaciones.</translation>
    </message>
    <message>
        <source>Whether age counts from the file&apos;s own time, or from when this version was first seen. Choose OBSERVED if the writer&apos;s clock may be wrong.</source>
        <translation>Indica si la antigüedad se cuenta desde la fecha del archivo o desde que se vio esta versión por primera vez. Elija OBSERVED si el reloj de quien escribe puede estar mal.</translation>
    </message>
    <message>
        <source>Files with fewer bytes wait, such as a scanner&apos;s empty placeholders.</source>
        <translation>Los archivos con menos bytes esperan, como los archivos provisionales vacíos de un escáner.</translation>
    </message>
    <message>
        <source>METADATA compares size and time. CONTENT also reads local files, and sees a change that keeps both.</source>
        <translation>METADATA compara el tamaño y la fecha. CONTENT además lee los archivos locales y detecta cambios que conservan ambos.</translation>
    </message>
    <message>
        <source>Asks for approval when one scan misses more than this many files, and over half of all. 0 never asks.</source>
        <translation>Pide aprobación cuando en una exploración faltan más archivos que este número y más de la mitad del total. Con 0 nunca la pide.</translation>
    </message>
    <message>
        <source>How often the list of known files is saved if it changed. Nothing is lost in between.</source>
        <translation>Cada cuánto se guarda la lista de archivos conocidos, si cambió. Entre tanto no se pierde nada.</translation>
    </message>
    <message>
        <source>Saves and ends after this long, such as 30m or 1.5h.</source>
        <translation>Guarda y termina pasado este tiempo, como 30m o 1.5h.</translation>
    </message>
    <message>
        <source>With this many events undelivered, failed ones included, ready files wait. Nothing is dropped.</source>
        <translation>Con este número de eventos sin entregar, incluidos los fallidos, los archivos listos esperan. No se descarta nada.</translation>
    </message>
    <message>
        <source>How long finished events and batches are kept.</source>
        <translation>Cuánto tiempo se conservan los eventos y lotes terminados.</translation>
    </message>
    <message>
        <source>Raises an alert when no file has arrived for this long.</source>
        <translation>Genera una alerta si no llega ningún archivo durante este tiempo.</translation>
    </message>
    <message>
        <source>How often the counters are logged. 0 logs them only at the stop.</source>
        <translation>Cada cuánto se registran los contadores. Con 0, solo al detenerse.</translation>
    </message>
    <message>
        <source>Warns of a scan, look-up or save that takes longer. 0 never warns.</source>
        <translation>Avisa si una exploración, consulta u operación de guardado tarda más. Con 0 nunca avisa.</translation>
    </message>
    <message>
        <source>How many files go through the actions at a time. Events of one file keep their order.</source>
        <translation>Cuántos archivos pasan por las acciones a la vez. Los eventos de un mismo archivo mantienen su orden.</translation>
    </message>
    <message>
        <source>How often an event is tried, in all, before it goes to the failed list.</source>
        <translation>Cuántas veces se intenta un evento, en total, antes de pasar a la lista de fallidos.</translation>
    </message>
    <message>
        <source>The pause before the first retry. It doubles each time, up to 5 minutes.</source>
        <translation>La pausa antes del primer reintento. Se duplica cada vez, hasta 5 minutos.</translation>
    </message>
    <message>
        <source>How long a stop waits for running actions. Those that it ends run again at the next start.</source>
        <translation>Cuánto se espera a las acciones en curso al detenerse. Las interrumpidas se repiten en el próximo inicio.</translation>
    </message>
    <message>
        <source>What the step does.</source>
        <translation>Qué hace el paso.</translation>
    </message>
    <message>
        <source>The program and its arguments, one by one. No shell reads them.</source>
        <translation>El programa y sus argumentos, uno por uno. Ningún shell los interpreta.</translation>
    </message>
    <message>
        <source>The folder in which it runs. By default, the configuration file&apos;s.</source>
        <translation>La carpeta en la que se ejecuta. Por defecto, la del archivo de configuración.</translation>
    </message>
    <message>
        <source>Further environment variables. Each event field also comes as WATCHPOST_FIELD.</source>
        <translation>Variables de entorno adicionales. Cada campo del evento llega también como WATCHPOST_FIELD.</translation>
    </message>
    <message>
        <source>What the program reads: the event as JSON, the file&apos;s content, or nothing.</source>
        <translation>Lo que lee el programa: el evento como JSON, el contenido del archivo o nada.</translation>
    </message>
    <message>
        <source>Exit codes that mean the receiver is down. Deliveries pause, and no attempt is used up.</source>
        <translation>Códigos de salida que indican que el receptor no está disponible. Las entregas se pausan y no se gasta ningún intento.</translation>
    </message>
    <message>
        <source>Exit codes that fail the event at once, with no retry.</source>
        <translation>Códigos de salida que hacen fallar el evento de inmediato, sin reintentos.</translation>
    </message>
    <message>
        <source>The receiver&apos;s address: http:// or https:// for a webhook, nats:// or tls:// for NATS.</source>
        <translation>La dirección del receptor: http:// o https:// para un webhook, nats:// o tls:// para NATS.</translation>
    </message>
    <message>
        <source>Further HTTP headers.</source>
        <translation>Cabeceras HTTP adicionales.</translation>
    </message>
    <message>
        <source>Where the signing key or the broker&apos;s credentials are kept: env:NAME, file:PATH or keychain.</source>
        <translation>Dónde se guarda la clave de firma o las credenciales del bróker: env:NAME, file:PATH o keychain.</translation>
    </message>
    <message>
        <source>The file that gets a line for each event.</source>
        <translation>El archivo que recibe una línea por cada evento.</translation>
    </message>
    <message>
        <source>How that line is written.</source>
        <translation>Cómo se escribe esa línea.</translation>
    </message>
    <message>
        <source>The time of day by which the files are due, such as 07:30.</source>
        <translation>La hora límite para que lleguen los archivos, como 07:30.</translation>
    </message>
    <message>
        <source>The days of the week on which they are due.</source>
        <translation>Los días de la semana en que se esperan.</translation>
    </message>
    <message>
        <source>The group&apos;s name, which also names its saved state.</source>
        <translation>El nombre del grupo, que también da nombre a su estado guardado.</translation>
    </message>
    <message>
        <source>The watches, in the order in which they load. A watch belongs to one group at most.</source>
        <translation>Las vigilancias, en orden de carga. Una vigilancia pertenece a un grupo como máximo.</translation>
    </message>
    <message>
        <source>BATCH collects events and delivers them topic by topic. PARALLEL delivers each at once, in no set order.</source>
        <translation>BATCH reúne los eventos y los entrega tema por tema. PARALLEL entrega cada uno de inmediato, sin orden fijo.</translation>
    </message>
    <message>
        <source>The polling interval of topics that set none of their own. 0 means at once, at most 100 scans a second.</source>
        <translation>El intervalo de sondeo de los temas que no definen uno propio. 0 significa de inmediato, con un máximo de 100 exploraciones por segundo.</translation>
    </message>
    <message>
        <source>A batch stays open at least this long after its first event.</source>
        <translation>Un lote sigue abierto al menos este tiempo tras su primer evento.</translation>
    </message>
    <message>
        <source>Each further event keeps the batch open for this long.</source>
        <translation>Cada nuevo evento mantiene el lote abierto durante este tiempo.</translation>
    </message>
    <message>
        <source>A batch closes this long after its first event at the latest, unless a required topic is missing.</source>
        <translation>Un lote se cierra como máximo este tiempo después de su primer evento, salvo que falte un tema obligatorio.</translation>
    </message>
    <message>
        <source>Topics without which a batch does not go, however long that takes.</source>
        <translation>Temas sin los cuales un lote no sale, tarden lo que tarden.</translation>
    </message>
    <message>
        <source>A regular expression with one capture, searched in file names, such as a business date. Each value has its own batches.</source>
        <translation>Una expresión regular con una captura, que se busca en los nombres de archivo; por ejemplo, una fecha contable. Cada valor tiene sus propios lotes.</translation>
    </message>
    <message>
        <source>Where the group&apos;s batches are recorded. By default, the first topic&apos;s state folder.</source>
        <translation>Dónde se registran los lotes del grupo. Por defecto, en la carpeta de estado del primer tema.</translation>
    </message>
    <message>
        <source>The server&apos;s name or address.</source>
        <translation>El nombre o la dirección del servidor.</translation>
    </message>
    <message>
        <source>A private key to log in with.</source>
        <translation>Una clave privada con la que iniciar sesión.</translation>
    </message>
    <message>
        <source>The file of trusted host keys.</source>
        <translation>El archivo de claves de host de confianza.</translation>
    </message>
    <message>
        <source>Where the password, or the key&apos;s passphrase, is kept: keychain, env:NAME or file:PATH.</source>
        <translation>Dónde se guarda la contraseña, o la frase de contraseña de la clave: keychain, env:NAME o file:PATH.</translation>
    </message>
    <message>
        <source>How long connecting and logging in may take.</source>
        <translation>Cuánto pueden tardar la conexión y el inicio de sesión.</translation>
    </message>
    <message>
        <source>How long the server may stay silent.</source>
        <translation>Cuánto tiempo puede estar el servidor sin responder.</translation>
    </message>
    <message>
        <source>The remote&apos;s name in rclone&apos;s configuration, such as partner:</source>
        <translation>El nombre del remoto en la configuración de rclone, como partner:</translation>
    </message>
    <message>
        <source>Another configuration file than rclone&apos;s usual one.</source>
        <translation>Un archivo de configuración distinto del habitual de rclone.</translation>
    </message>
    <message>
        <source>A {field} inside a shell script lets a file&apos;s name run as code. Pass it as an argument: [&quot;sh&quot;, &quot;-c&quot;, &quot;load \&quot;$1\&quot;&quot;, &quot;sh&quot;, &quot;{filename}&quot;].</source>
        <translation>Un {field} dentro de un script de shell permite que el nombre de un archivo se ejecute como código. Páselo como argumento: [&quot;sh&quot;, &quot;-c&quot;, &quot;load \&quot;$1\&quot;&quot;, &quot;sh&quot;, &quot;{filename}&quot;].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable. Use letters, digits and _.</source>
        <translation>&quot;%1&quot; no sirve como nombre de variable. Use letras, dígitos y _.</translation>
    </message>
    <message>
        <source>This step is not about one file. Choose EVENT or NONE.</source>
        <translation>Este paso no se aplica a un único archivo. Elija EVENT o NONE.</translation>
    </message>
    <message>
        <source>This is not an address that the step can use. Start it with %1:// or %2://.</source>
        <translation>El paso no puede usar esta dirección. Debe empezar por %1:// o %2://.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid header. Keep spaces out of its name and line breaks out of its value.</source>
        <translation>&quot;%1&quot; no es una cabecera válida. Evite los espacios en el nombre y los saltos de línea en el valor.</translation>
    </message>
    <message>
        <source>The watched folder is already on this machine. Choose copy.</source>
        <translation>La carpeta vigilada ya está en este equipo. Elija copy.</translation>
    </message>
    <message>
        <source>A subject cannot hold spaces, * or &gt;. Write it like files.orders.</source>
        <translation>Un asunto no puede contener espacios, * ni &gt;. Escríbalo como files.orders.</translation>
    </message>
    <message>
        <source>The file is on a server. Put a download step before this one.</source>
        <translation>El archivo está en un servidor. Ponga un paso download antes de este.</translation>
    </message>
    <message>
        <source>A password in a URL would reach logs and events. Remove it, and name where it is kept with &quot;secret&quot;.</source>
        <translation>Una contraseña en una URL acabaría en registros y eventos. Quítela e indique con &quot;secret&quot; dónde se guarda.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>¿Quiso decir &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Write each one as a table of its own, under [[%1.%2]].</source>
        <translation>Escriba cada elemento como una tabla propia, bajo [[%1.%2]].</translation>
    </message>
    <message>
        <source>This is a value, not a table. Write it as key = value.</source>
        <translation>Es un valor, no una tabla. Escríbalo como clave = valor.</translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Es obligatorio.</translation>
    </message>
    <message>
        <source>This does not go with type &quot;%1&quot;, only with %2. Remove it.</source>
        <translation>No corresponde al tipo &quot;%1&quot;, solo a %2. Quítelo.</translation>
    </message>
    <message>
        <source>Secrets never go into this file: use secret = &quot;keychain&quot;, &quot;env:NAME&quot; or &quot;file:PATH&quot;.</source>
        <translation>Los secretos nunca van en este archivo: use secret = &quot;keychain&quot;, &quot;env:NAME&quot; o &quot;file:PATH&quot;.</translation>
    </message>
    <message>
        <source>It belongs to a watch: move it up, directly below its [[watch]] line.</source>
        <translation>Pertenece a una vigilancia: súbala justo debajo de su línea [[watch]].</translation>
    </message>
    <message>
        <source>&quot;watchpost-cli settings&quot; lists them all.</source>
        <translation>&quot;watchpost-cli settings&quot; muestra la lista completa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false. Write one of those.</source>
        <translation>&quot;%1&quot; no es true ni false. Escriba uno de los dos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time. Write it like &quot;90s&quot;, &quot;30m&quot; or &quot;1.5h&quot;.</source>
        <translation>&quot;%1&quot; no es una duración. Escríbala como &quot;90s&quot;, &quot;30m&quot; o &quot;1.5h&quot;.</translation>
    </message>
    <message>
        <source>This must be on this machine. Write a local path.</source>
        <translation>Debe estar en este equipo. Escriba una ruta local.</translation>
    </message>
    <message>
        <source>Write a list with one item for each argument, such as [&quot;gzip&quot;, &quot;{filename}&quot;].</source>
        <translation>Escriba una lista con un elemento por argumento, como [&quot;gzip&quot;, &quot;{filename}&quot;].</translation>
    </message>
    <message>
        <source>Write a table, such as { NAME = &quot;value&quot; }.</source>
        <translation>Escriba una tabla, como { NAME = &quot;value&quot; }.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>&quot;%1&quot; no está entre %2.</translation>
    </message>
    <message>
        <source>Choose at least one of %1.</source>
        <translation>Elija al menos uno de estos: %1.</translation>
    </message>
    <message>
        <source>This says where the secret is kept, never the secret itself. Write &quot;keychain&quot;, &quot;env:NAME&quot; or &quot;file:PATH&quot;.</source>
        <translation>Aquí se indica dónde se guarda el secreto, nunca el secreto mismo. Escriba &quot;keychain&quot;, &quot;env:NAME&quot; o &quot;file:PATH&quot;.</translation>
    </message>
    <message>
        <source>This takes one plain value here. Write it as text in quotes, a number, or true or false.</source>
        <translation>Aquí se admite un solo valor simple. Escriba un texto entre comillas, un número, true o false.</translation>
    </message>
    <message>
        <source>It holds a NUL character. Remove it.</source>
        <translation>Contiene un carácter NUL. Quítelo.</translation>
    </message>
    <message>
        <source>This must be a whole number. Write digits only, with no point or separators.</source>
        <translation>Debe ser un número entero. Escriba solo dígitos, sin decimales ni separadores.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number. Write digits only, with no unit or separators.</source>
        <translation>&quot;%1&quot; no es un número entero. Escriba solo dígitos, sin unidad ni separadores.</translation>
    </message>
    <message>
        <source>%1 is out of range. Choose from %2 to %3.</source>
        <translation>%1 está fuera de rango. Elija un valor entre %2 y %3.</translation>
    </message>
    <message>
        <source>A &quot;${&quot; has no closing &quot;}&quot;. For a literal &quot;${&quot;, write &quot;$${&quot;.</source>
        <translation>A un &quot;${&quot; le falta el &quot;}&quot; de cierre. Para un &quot;${&quot; literal, escriba &quot;$${&quot;.</translation>
    </message>
    <message>
        <source>Its variables expand to too much text. Use fewer inside each other.</source>
        <translation>Sus variables generan demasiado texto al expandirse. Anide menos.</translation>
    </message>
    <message>
        <source>The variable %1 is defined by itself. Give it a value.</source>
        <translation>La variable %1 se define a partir de sí misma. Asígnele un valor.</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Add it to [variables] or the environment, or write &quot;$${&quot; for a literal &quot;${&quot;.</source>
        <translation>La variable %1 no está definida. Añádala a [variables] o al entorno, o escriba &quot;$${&quot; para un &quot;${&quot; literal.</translation>
    </message>
    <message>
        <source>For patterns like *.csv, set pattern_syntax = &quot;WILDCARD&quot;.</source>
        <translation>Para patrones como *.csv, ponga pattern_syntax = &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can never match: patterns see one name, without its folder.</source>
        <translation>&quot;%1&quot; nunca puede coincidir: los patrones ven solo el nombre, sin su carpeta.</translation>
    </message>
    <message>
        <source>It is not set, so patterns are regular expressions. Set it to &quot;REGEXP&quot; or &quot;WILDCARD&quot;.</source>
        <translation>No está definido, así que los patrones son expresiones regulares. Póngalo en &quot;REGEXP&quot; o &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>A marker is one name beside the file. Write it like &quot;{short_filename}.done&quot;, &quot;{stem}.ok&quot; or &quot;_SUCCESS&quot;.</source>
        <translation>Un archivo marcador es un solo nombre junto al archivo. Escríbalo como &quot;{short_filename}.done&quot;, &quot;{stem}.ok&quot; o &quot;_SUCCESS&quot;.</translation>
    </message>
    <message>
        <source>This address has no valid host. Write it like sftp://user@host:22/path.</source>
        <translation>Esta dirección no tiene un host válido. Escríbala como sftp://user@host:22/path.</translation>
    </message>
    <message>
        <source>No [[connection]] is named &quot;%1&quot;.</source>
        <translation>Ninguna [[connection]] se llama &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>With a connection, write just the path on the server.</source>
        <translation>Con una conexión, escriba solo la ruta en el servidor.</translation>
    </message>
    <message>
        <source>Write a path, file:///path or sftp://user@host/path. Other servers are reached through an rclone [[connection]].</source>
        <translation>Escriba una ruta, file:///path o sftp://user@host/path. A otros servidores se accede con una [[connection]] de rclone.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day. Write it like &quot;07:30&quot;, on the 24-hour clock.</source>
        <translation>&quot;%1&quot; no es una hora. Escríbala como &quot;07:30&quot;, en formato de 24 horas.</translation>
    </message>
    <message>
        <source>Another watch is named &quot;%1&quot;. Choose another name.</source>
        <translation>Ya hay otra vigilancia llamada &quot;%1&quot;. Elija otro nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id. Use up to 128 letters, digits, _ and -, starting with a letter or digit.</source>
        <translation>&quot;%1&quot; no sirve como id. Use hasta 128 letras, dígitos, _ y -, empezando por una letra o un dígito.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; cannot serve as the id. Add an id of up to 128 letters, digits, _ and -.</source>
        <translation>El nombre &quot;%1&quot; no sirve como id. Añada un id de hasta 128 letras, dígitos, _ y -.</translation>
    </message>
    <message>
        <source>Another watch has the id &quot;%1&quot;, and they would share one history. Choose another.</source>
        <translation>Otra vigilancia tiene el id &quot;%1&quot;, y compartirían el historial. Elija otro.</translation>
    </message>
    <message>
        <source>A server sends no notifications. Choose AUTO or POLLING.</source>
        <translation>Un servidor no envía notificaciones. Elija AUTO o POLLING.</translation>
    </message>
    <message>
        <source>CONTENT works on local folders only. Choose METADATA.</source>
        <translation>CONTENT solo funciona en carpetas locales. Elija METADATA.</translation>
    </message>
    <message>
        <source>No JetStream stream at %1 takes the subject %2. Create one.</source>
        <translation>Ningún flujo de JetStream en %1 acepta el asunto %2. Cree uno.</translation>
    </message>
    <message>
        <source>%1 did not accept the event: %2. Check the stream.</source>
        <translation>%1 no aceptó el evento: %2. Revise el flujo.</translation>
    </message>
    <message>
        <source>%1 is no longer there. Put it back and retry, or discard the event.</source>
        <translation>%1 ya no está. Repóngalo y reintente, o descarte el evento.</translation>
    </message>
    <message>
        <source>The server sent %1 bytes of %2, but lists %3. Nothing was kept.</source>
        <translation>El servidor envió %1 bytes de %2, pero indica %3. No se conservó nada.</translation>
    </message>
    <message>
        <source>The step timed out after %1. Raise timeout_ms if it needs longer.</source>
        <translation>El paso agotó su tiempo tras %1. Aumente timeout_ms si necesita más.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2. Redirects are not followed: set url to the final address.</source>
        <translation>%1 respondió HTTP %2. No se siguen las redirecciones: ponga en url la dirección final.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2. Check the receiver.</source>
        <translation>%1 respondió HTTP %2. Revise el receptor.</translation>
    </message>
    <message>
        <source>Events cannot be written: %1. They stay undelivered, and come at the next start.</source>
        <translation>No se pueden escribir los eventos: %1. Quedan sin entregar y llegarán en el próximo inicio.</translation>
    </message>
    <message>
        <source>Events cannot be written: %1. Their actions still run.</source>
        <translation>No se pueden escribir los eventos: %1. Sus acciones se siguen ejecutando.</translation>
    </message>
    <message>
        <source>Left waiting: &quot;%1&quot;. %2</source>
        <translation>Queda en espera: &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>It waits for an earlier event of this file. If that has failed, retry or discard it.</source>
        <translation>Espera a un evento anterior de este archivo. Si ese falló, reinténtelo o descártelo.</translation>
    </message>
    <message>
        <source>A discarded move of &quot;%1&quot; must be undone first, and its folder or server is away.</source>
        <translation>Antes hay que deshacer un movimiento descartado de &quot;%1&quot;, y su carpeta o su servidor no está disponible.</translation>
    </message>
    <message>
        <source>It could not be moved to failed_dir: %1</source>
        <translation>No se pudo mover a failed_dir: %1</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 for &quot;%3&quot; failed, and the next is in %4: %5</source>
        <translation>Falló el intento %1 de %2 para &quot;%3&quot;; el próximo será en %4: %5</translation>
    </message>
    <message>
        <source>Deliveries are paused until the receiver is back; nothing is lost. %1</source>
        <translation>Las entregas están en pausa hasta que vuelva el receptor; no se pierde nada. %1</translation>
    </message>
    <message>
        <source>Known files are missing in a way that looks like an unmounted share or an accident: %1, such as &quot;%2&quot;. Their deletion is held. Bring them back, or approve or reject the deletions.</source>
        <translation>Faltan archivos conocidos, al parecer por un recurso compartido desmontado o un accidente: %1, como &quot;%2&quot;. Su eliminación queda retenida. Repóngalos, o apruebe o rechace las eliminaciones.</translation>
    </message>
    <message>
        <source>The folder was on a network mount and no longer is. Mount it again, or approve the deletions to accept the change.</source>
        <translation>La carpeta estaba en un montaje de red y ya no lo está. Vuelva a montarla o apruebe las eliminaciones para aceptar el cambio.</translation>
    </message>
    <message>
        <source>the folder itself changed</source>
        <translation>cambió la propia carpeta</translation>
    </message>
    <message>
        <source>Scanning now, because %1.</source>
        <translation>Explorando ahora, porque %1.</translation>
    </message>
    <message>
        <source>The watch keeps its state and tries again.</source>
        <translation>La vigilancia conserva su estado y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2. Check its permissions.</source>
        <translation>No se puede leer la carpeta %1: %2. Revise sus permisos.</translation>
    </message>
    <message>
        <source>Its files are not in the baseline, and will come as CREATED once it can be read.</source>
        <translation>Sus archivos no están en el estado inicial y llegarán como CREATED cuando se pueda leer.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2. Nothing below it is reported until it can.</source>
        <translation>No se puede leer la carpeta %1: %2. Mientras tanto no se notifica nada de su contenido.</translation>
    </message>
    <message>
        <source>There are more than %1 files or folders, the limit that maximum_entries sets. Nothing is lost. Raise maximum_entries, or move files away.</source>
        <translation>Hay más de %1 archivos o carpetas, el límite que fija maximum_entries. No se pierde nada. Aumente maximum_entries o mueva archivos a otro lugar.</translation>
    </message>
    <message>
        <source>%1 is on a network or FUSE mount, where the strategy NATIVE would miss changes. Choose AUTO or POLLING.</source>
        <translation>%1 está en un montaje de red o FUSE, donde la estrategia NATIVE pasaría cambios por alto. Elija AUTO o POLLING.</translation>
    </message>
    <message>
        <source>%1 is on a network or FUSE mount, so the watch polls.</source>
        <translation>%1 está en un montaje de red o FUSE, así que la vigilancia usa el sondeo.</translation>
    </message>
    <message>
        <source>there were too many notifications</source>
        <translation>hubo demasiadas notificaciones</translation>
    </message>
    <message>
        <source>Until then, and a restart, the watch polls.</source>
        <translation>Hasta que lo haga y reinicie, la vigilancia usa el sondeo.</translation>
    </message>
    <message>
        <source>It cannot be looked at: %1. It is tried again; check its permissions.</source>
        <translation>No se puede examinar: %1. Se volverá a intentar; revise sus permisos.</translation>
    </message>
    <message>
        <source>Its date, %1, lies in the future, so it waits for another %2. If the writer&apos;s clock is wrong, set age_from = &quot;OBSERVED&quot;.</source>
        <translation>Su fecha, %1, está en el futuro, así que espera %2 más. Si el reloj de quien escribe está mal, ponga age_from = &quot;OBSERVED&quot;.</translation>
    </message>
    <message>
        <source>It must be %1 old (minimum_age_ms), and will be in %2.</source>
        <translation>Debe tener una antigüedad de %1 (minimum_age_ms), y la tendrá en %2.</translation>
    </message>
    <message>
        <source>It is ready, but maximum_undelivered (%1) is reached. It will come when earlier events are delivered or discarded.</source>
        <translation>Está listo, pero se alcanzó maximum_undelivered (%1). Llegará cuando se entreguen o descarten eventos anteriores.</translation>
    </message>
    <message>
        <source>It seems to be gone. One more look will confirm that.</source>
        <translation>Parece que ya no está. Una comprobación más lo confirmará.</translation>
    </message>
    <message>
        <source>Its content is being read.</source>
        <translation>Se está leyendo su contenido.</translation>
    </message>
    <message>
        <source>It gets one more look, and is then ready.</source>
        <translation>Tras una comprobación más, estará listo.</translation>
    </message>
    <message>
        <source>It has passed %1 of %2 stability checks, %3 apart. Any change starts them again.</source>
        <translation>Ha superado %1 de %2 comprobaciones de estabilidad, a intervalos de %3. Cualquier cambio las reinicia.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; grew after its CREATED event.</source>
        <translation>&quot;%1&quot; creció después de su evento CREATED.</translation>
    </message>
    <message>
        <source>A writer paused for about %1. With wait_until_stable, stability_interval_ms = %2 would have covered that.</source>
        <translation>La escritura se pausó cerca de %1. Con wait_until_stable, stability_interval_ms = %2 habría bastado.</translation>
    </message>
    <message>
        <source>Batch %1 is done.</source>
        <translation>El lote %1 ha terminado.</translation>
    </message>
    <message>
        <source>The batch waits for a file of the required topic %1. Supply it, or release the batch.</source>
        <translation>El lote espera un archivo del tema obligatorio %1. Proporciónelo o libere el lote.</translation>
    </message>
    <message>
        <source>Batch %1 is closed: %2.</source>
        <translation>El lote %1 está cerrado: %2.</translation>
    </message>
    <message>
        <source>Everything is kept for the next run.</source>
        <translation>Todo se conserva para la próxima ejecución.</translation>
    </message>
    <message>
        <source>The topic %1 is disabled, or has failed as the log says.</source>
        <translation>El tema %1 está desactivado, o falló según indica el registro.</translation>
    </message>
    <message>
        <source>The batches are paused, because the topic %1 is not running. Start it.</source>
        <translation>Los lotes están en pausa porque el tema %1 no está en marcha. Inícielo.</translation>
    </message>
    <message>
        <source>A batch has stopped, and later ones wait for retry or discard. It failed in %1</source>
        <translation>Un lote se detuvo y los siguientes esperan a retry o discard. Falló en %1</translation>
    </message>
    <message>
        <source>A batch closed at batch_max_delay_ms without &quot;%1&quot;, which is still arriving in the topic %2. It will go in a later batch.</source>
        <translation>Un lote se cerró al cumplirse batch_max_delay_ms sin &quot;%1&quot;, que aún está llegando en el tema %2. Irá en un lote posterior.</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>exploración</translation>
    </message>
    <message>
        <source>look-up</source>
        <translation>consulta</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>escritura del punto de control</translation>
    </message>
    <message>
        <source>A slow %1 has ended after %2.</source>
        <translation>Una %1 lenta terminó tras %2.</translation>
    </message>
    <message>
        <source>A %1 is still running after %2 (slow_operation_ms). Check the disk or the server; nothing is cancelled.</source>
        <translation>Una %1 sigue en curso tras %2 (slow_operation_ms). Revise el disco o el servidor; no se cancela nada.</translation>
    </message>
    <message>
        <source>It is already running: a process holds its lock, %1. Stop it first, in the window or with &quot;watchpost-cli stop&quot;.</source>
        <translation>Ya está en marcha: un proceso tiene su bloqueo, %1. Deténgala primero, en la ventana o con &quot;watchpost-cli stop&quot;.</translation>
    </message>
    <message>
        <source>The two processes did not understand each other. Run the same release in both.</source>
        <translation>Los dos procesos no se entendieron. Use la misma versión en ambos.</translation>
    </message>
    <message>
        <source>It is not running. Start it first.</source>
        <translation>No está en marcha. Iníciela primero.</translation>
    </message>
    <message>
        <source>Permission denied for %1. Run this as the user that runs the watch.</source>
        <translation>Permiso denegado para %1. Ejecute esto con el usuario que ejecuta la vigilancia.</translation>
    </message>
    <message>
        <source>Its process has not answered within %1. Check that it is not suspended.</source>
        <translation>Su proceso no respondió en %1. Compruebe que no esté suspendido.</translation>
    </message>
    <message>
        <source>The demo cannot start: %1. Set TMPDIR to a local folder that you can write to.</source>
        <translation>No se puede iniciar la demostración: %1. Ponga en TMPDIR una carpeta local en la que pueda escribir.</translation>
    </message>
    <message>
        <source>The open batch closes in %1.</source>
        <translation>El lote abierto se cierra en %1.</translation>
    </message>
    <message>
        <source>It starts again in %1.</source>
        <translation>Se reinicia en %1.</translation>
    </message>
    <message>
        <source>The alert %1 is cleared.</source>
        <translation>La alerta %1 está resuelta.</translation>
    </message>
    <message>
        <source>The receiver has been down for %1.</source>
        <translation>El receptor lleva %1 sin estar disponible.</translation>
    </message>
    <message>
        <source>Files are left waiting, because maximum_undelivered (%1) is reached. Raise it, or retry or discard failed events.</source>
        <translation>Quedan archivos en espera porque se alcanzó maximum_undelivered (%1). Auméntelo, o reintente o descarte los eventos fallidos.</translation>
    </message>
    <message>
        <source>Further files left waiting: %1.</source>
        <translation>Otros archivos que quedan en espera: %1.</translation>
    </message>
    <message>
        <source>Scanned %1.</source>
        <translation>Se exploró %1.</translation>
    </message>
    <message>
        <source>Watching %1 with the kernel&apos;s notifications.</source>
        <translation>Vigilando %1 con las notificaciones del kernel.</translation>
    </message>
    <message>
        <source>Polling %1 every %2.</source>
        <translation>Sondeando %1 cada %2.</translation>
    </message>
    <message>
        <source>the operator asked</source>
        <translation>lo pidió el operador</translation>
    </message>
    <message>
        <source>It is still starting. Try again in a moment.</source>
        <translation>Aún se está iniciando. Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Vigilando</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>No disponible</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Con fallo</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>Nunca iniciada</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Needs recovery</source>
        <translation>Requiere recuperación</translation>
    </message>
    <message>
        <source>Its process has no configuration file to read again.</source>
        <translation>Su proceso no tiene un archivo de configuración que releer.</translation>
    </message>
    <message>
        <source>No file has arrived for %1 (alert_if_quiet_ms). Check the sender.</source>
        <translation>No ha llegado ningún archivo en %1 (alert_if_quiet_ms). Revise el remitente.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenida.</translation>
    </message>
    <message>
        <source>No process is running it. Start it with &quot;watchpost-cli run&quot;, or in the window.</source>
        <translation>Ningún proceso la ejecuta. Iníciela con &quot;watchpost-cli run&quot; o en la ventana.</translation>
    </message>
    <message>
        <source>It has never run, so it knows no files or events. Start it first.</source>
        <translation>Nunca se ha ejecutado, así que no conoce archivos ni eventos. Iníciela primero.</translation>
    </message>
    <message>
        <source>Its saved state has vanished from %1. Bring that back, or start the watch by hand to begin anew.</source>
        <translation>Su estado guardado desapareció de %1. Repóngalo o inicie la vigilancia manualmente para empezar de cero.</translation>
    </message>
    <message>
        <source>Its %1 event waits for its turn in a batch of the group %2.</source>
        <translation>Su evento %1 espera turno en un lote del grupo %2.</translation>
    </message>
    <message>
        <source>Its %1 event is recorded, and is being delivered or waits for its turn.</source>
        <translation>Su evento %1 está registrado y se está entregando o espera turno.</translation>
    </message>
    <message>
        <source>Its %1 event was discarded. Use redo to send the file again.</source>
        <translation>Su evento %1 se descartó. Use redo para reenviar el archivo.</translation>
    </message>
    <message>
        <source>It would have given %1, but that is not among the watch&apos;s events. Use redo to send the file anyway.</source>
        <translation>Habría generado %1, pero no está entre los eventos de la vigilancia. Use redo para enviar el archivo de todos modos.</translation>
    </message>
    <message>
        <source>It was moved to %1.</source>
        <translation>Se movió a %1.</translation>
    </message>
    <message>
        <source>The watch is not running; start it.</source>
        <translation>La vigilancia no está en marcha; iníciela.</translation>
    </message>
    <message>
        <source>It is a folder, a link, a pipe or a device. Only regular files give events.</source>
        <translation>Es una carpeta, un enlace, una tubería o un dispositivo. Solo los archivos normales generan eventos.</translation>
    </message>
    <message>
        <source>There is no such file. It was found to be deleted at %1.</source>
        <translation>El archivo no existe. Su eliminación se detectó el %1.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name; links below the watched folder are not followed.</source>
        <translation>El archivo no existe. Revise el nombre; no se siguen los enlaces dentro de la carpeta vigilada.</translation>
    </message>
    <message>
        <source>It is not below the watched folder, %1.</source>
        <translation>No está dentro de la carpeta vigilada, %1.</translation>
    </message>
    <message>
        <source>It is missing, and its deletion is held. Bring it back, or approve or reject the deletions.</source>
        <translation>Falta, y su eliminación está retenida. Repóngalo, o apruebe o rechace las eliminaciones.</translation>
    </message>
    <message>
        <source>It was reported, and its event is no longer kept. Use redo to send the file again.</source>
        <translation>Se notificó, y su evento ya no se conserva. Use redo para reenviar el archivo.</translation>
    </message>
    <message>
        <source>It was already there at the first start, and has not changed. Use redo or reprocess to send it.</source>
        <translation>Ya estaba en el primer inicio y no ha cambiado. Use redo o reprocess para enviarlo.</translation>
    </message>
    <message>
        <source>It is new or changed.</source>
        <translation>Es nuevo o ha cambiado.</translation>
    </message>
    <message>
        <source>The next scan will find it; Scan now (rescan) brings that forward.</source>
        <translation>La próxima exploración lo encontrará; Explorar ahora (rescan) la adelanta.</translation>
    </message>
    <message>
        <source>So that the account is not locked, the next try is in 15 minutes, or when you start or rescan the watch.</source>
        <translation>Para que no se bloquee la cuenta, el próximo intento será en 15 minutos, o cuando inicie la vigilancia o vuelva a explorar.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2. Check the address, and that the server is running.</source>
        <translation>No se puede acceder a %1: %2. Revise la dirección y que el servidor esté en marcha.</translation>
    </message>
    <message>
        <source>Only SFTP connections have a host key.</source>
        <translation>Solo las conexiones SFTP tienen clave de host.</translation>
    </message>
    <message>
        <source>The keychain is locked. Unlock it, or keep the secret in env:NAME or file:PATH.</source>
        <translation>El llavero está bloqueado. Desbloquéelo o guarde el secreto en env:NAME o file:PATH.</translation>
    </message>
    <message>
        <source>No keychain is available (%1). Start one, or keep the secret in env:NAME or file:PATH.</source>
        <translation>No hay ningún llavero disponible (%1). Inicie uno o guarde el secreto en env:NAME o file:PATH.</translation>
    </message>
    <message>
        <source>The keychain has no secret for %1. Store it with &quot;watchpost-cli connection set-secret&quot;, or in the window.</source>
        <translation>El llavero no tiene ningún secreto para %1. Guárdelo con &quot;watchpost-cli connection set-secret&quot; o en la ventana.</translation>
    </message>
    <message>
        <source>The kernel allows no more folder watches. Raise the setting fs.inotify.max_user_watches.</source>
        <translation>El kernel no permite vigilar más carpetas. Aumente el ajuste fs.inotify.max_user_watches.</translation>
    </message>
    <message>
        <source>The kernel gives no notifications: %1. Raise the setting fs.inotify.max_user_instances.</source>
        <translation>El kernel no da notificaciones: %1. Aumente el ajuste fs.inotify.max_user_instances.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be opened: %2. Check that it exists, is mounted and may be read.</source>
        <translation>No se puede abrir la carpeta %1: %2. Compruebe que existe, está montada y se puede leer.</translation>
    </message>
    <message>
        <source>It changed while it was being read.</source>
        <translation>Cambió mientras se leía.</translation>
    </message>
    <message>
        <source>rclone is not installed. Install it with &quot;apt install rclone&quot; or from rclone.org, and put it on the PATH.</source>
        <translation>rclone no está instalado. Instálelo con &quot;apt install rclone&quot; o desde rclone.org y póngalo en el PATH.</translation>
    </message>
    <message>
        <source>The secret cannot be read: %1. Check that file.</source>
        <translation>No se puede leer el secreto: %1. Revise ese archivo.</translation>
    </message>
    <message>
        <source>%1 holds no secret. Put the secret there.</source>
        <translation>%1 no contiene ningún secreto. Póngalo ahí.</translation>
    </message>
    <message>
        <source>Watchpost stores secrets only in the keychain. Set secret = &quot;keychain&quot; first.</source>
        <translation>Watchpost solo guarda secretos en el llavero. Ponga primero secret = &quot;keychain&quot;.</translation>
    </message>
    <message>
        <source>The secret is empty, so nothing was stored.</source>
        <translation>El secreto está vacío, así que no se guardó nada.</translation>
    </message>
    <message>
        <source>The trusted host keys cannot be read: %1. Check known_hosts.</source>
        <translation>No se pueden leer las claves de host de confianza: %1. Revise known_hosts.</translation>
    </message>
    <message>
        <source>The host key of %1 (%2) is revoked in %3. Ask the server&apos;s owner for a new key.</source>
        <translation>La clave de host de %1 (%2) está revocada en %3. Pida una nueva al propietario del servidor.</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown. Compare its fingerprint, %2, with the one from the server&apos;s owner, then trust it in the window or with &quot;watchpost-cli connection trust&quot;.</source>
        <translation>La clave de host de %1 es desconocida. Compare su huella, %2, con la que le dé el propietario del servidor y luego confíe en ella desde la ventana o con &quot;watchpost-cli connection trust&quot;.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed to %2. Someone may be posing as the server. If its owner confirms the new key, remove the old one from %3 with &quot;ssh-keygen -R&quot;.</source>
        <translation>La clave de host de %1 cambió a %2. Alguien podría estar suplantando al servidor. Si su propietario confirma la nueva clave, quite la anterior de %3 con &quot;ssh-keygen -R&quot;.</translation>
    </message>
    <message>
        <source>The server refused (SFTP status %1)</source>
        <translation>El servidor rechazó la operación (estado SFTP %1)</translation>
    </message>
    <message>
        <source>The server does not tell the type, size or time of a file</source>
        <translation>El servidor no indica el tipo, el tamaño o la fecha de un archivo</translation>
    </message>
    <message>
        <source>%1 rejected the login of %2. Check user, key_file and secret; it takes: %3.</source>
        <translation>%1 rechazó el inicio de sesión de %2. Revise user, key_file y secret; admite: %3.</translation>
    </message>
    <message>
        <source>The key %1 cannot be used: %2. Check key_file, and give its passphrase as the secret.</source>
        <translation>No se puede usar la clave %1: %2. Revise key_file e indique su frase de contraseña como secreto.</translation>
    </message>
    <message>
        <source>it lists its files twice</source>
        <translation>enumera sus archivos dos veces</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>tiene demasiados niveles de anidación</translation>
    </message>
    <message>
        <source>the entry for %1 is invalid</source>
        <translation>la entrada de %1 no es válida</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>no es un objeto JSON</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is missing or invalid</source>
        <translation>su &quot;%1&quot; falta o no es válido</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged: %2. It was left as it is. Restore a backup (the .bak beside it, say), or clear the saved history.</source>
        <translation>El punto de control %1 está dañado: %2. Se dejó como estaba. Restaure una copia de seguridad (por ejemplo, el .bak que tiene al lado) o borre el historial guardado.</translation>
    </message>
    <message>
        <source>%1 has the format version %2, which this release does not know. Update Watchpost, or restore a backup.</source>
        <translation>%1 tiene la versión de formato %2, que este Watchpost no conoce. Actualice Watchpost o restaure una copia de seguridad.</translation>
    </message>
    <message>
        <source>it is empty, cut off or not JSON at byte %1</source>
        <translation>está vacío, truncado o no es JSON en el byte %1</translation>
    </message>
    <message>
        <source>it lists a file twice</source>
        <translation>enumera un archivo dos veces</translation>
    </message>
    <message>
        <source>A change to the saved state was interrupted, as %1 shows. Restore a backup (the .bak beside it, say), or clear the saved history.</source>
        <translation>Se interrumpió un cambio del estado guardado, como muestra %1. Restaure una copia de seguridad (por ejemplo, el .bak que tiene al lado) o borre el historial guardado.</translation>
    </message>
    <message>
        <source>The ledger %1 is damaged (%2). Restore a backup, or clear the saved history.</source>
        <translation>El registro de eventos %1 está dañado (%2). Restaure una copia de seguridad o borre el historial guardado.</translation>
    </message>
    <message>
        <source>The ledger %1 cannot be used (%2). Check its permissions and those of its folder.</source>
        <translation>No se puede usar el registro de eventos %1 (%2). Revise sus permisos y los de su carpeta.</translation>
    </message>
    <message>
        <source>The ledger %1 cannot be written (%2). Nothing is lost. Check the space on its volume, and start again.</source>
        <translation>No se puede escribir el registro de eventos %1 (%2). No se pierde nada. Revise el espacio de su volumen y vuelva a iniciar.</translation>
    </message>
    <message>
        <source>It holds no checkpoint of the Watch ID &quot;%1&quot;.</source>
        <translation>No contiene ningún punto de control del ID de vigilancia &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Its checkpoint is damaged, cut off or of an unknown version.</source>
        <translation>Su punto de control está dañado, truncado o es de una versión desconocida.</translation>
    </message>
    <message>
        <source>It belongs to another watch: its Watch ID is &quot;%1&quot;, not &quot;%2&quot;.</source>
        <translation>Pertenece a otra vigilancia: su ID de vigilancia es &quot;%1&quot;, no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Its ledger is damaged or does not fit its checkpoint; the .json in it can still be restored by itself.</source>
        <translation>Su registro de eventos está dañado o no corresponde a su punto de control; el .json que contiene aún se puede restaurar por separado.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>No existe.</translation>
    </message>
    <message>
        <source>The backup %1 cannot be used. %2 Nothing was changed. Choose another backup.</source>
        <translation>No se puede usar la copia de seguridad %1. %2 No se cambió nada. Elija otra copia.</translation>
    </message>
    <message>
        <source>The Watch ID &quot;%1&quot; has no saved state in %2. Start the watch once, or check its ID and state folder.</source>
        <translation>El ID de vigilancia &quot;%1&quot; no tiene estado guardado en %2. Inicie la vigilancia una vez, o revise su ID y su carpeta de estado.</translation>
    </message>
    <message>
        <source>The archive cannot be made (%1). Nothing was changed. Check the space and permissions of the state folder.</source>
        <translation>No se puede crear la copia archivada (%1). No se cambió nada. Revise el espacio y los permisos de la carpeta de estado.</translation>
    </message>
    <message>
        <source>%1 exists and is not a backup. Choose another name.</source>
        <translation>%1 existe y no es una copia de seguridad. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The saved state already has the current format.</source>
        <translation>El estado guardado ya tiene el formato actual.</translation>
    </message>
    <message>
        <source>There is no saved history to clear.</source>
        <translation>No hay historial guardado que borrar.</translation>
    </message>
    <message>
        <source>The backup is in %1</source>
        <translation>La copia de seguridad está en %1</translation>
    </message>
    <message>
        <source>The portable file cannot be written (%1). Choose another place for it.</source>
        <translation>No se puede escribir el archivo portátil (%1). Elija otro lugar.</translation>
    </message>
    <message>
        <source>A portable copy is in %1</source>
        <translation>Hay una copia portátil en %1</translation>
    </message>
    <message>
        <source>The known files and the events of the Watch ID &quot;%1&quot; are removed.</source>
        <translation>Se quitan del historial los archivos conocidos y los eventos del ID de vigilancia &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>At the next start, every file in the folder is processed as new.</source>
        <translation>En el próximo inicio, todos los archivos de la carpeta se procesarán como nuevos.</translation>
    </message>
    <message>
        <source>At the next start, the files in the folder are passed over as a new baseline.</source>
        <translation>En el próximo inicio, los archivos de la carpeta se omitirán como nuevo estado inicial.</translation>
    </message>
    <message>
        <source>Undelivered events that go with it: %1.</source>
        <translation>Eventos sin entregar que se borran con él: %1.</translation>
    </message>
    <message>
        <source>The ledger cannot be read, so its undelivered events cannot be counted.</source>
        <translation>No se puede leer el registro de eventos, así que no se pueden contar sus eventos sin entregar.</translation>
    </message>
    <message>
        <source>The saved history was cleared.</source>
        <translation>Se borró el historial guardado.</translation>
    </message>
    <message>
        <source>The checkpoint is rewritten from schema %1 to schema %2. Known files, which stay as they are: %3.</source>
        <translation>El punto de control se reescribe del esquema %1 al esquema %2. Archivos conocidos, que quedan igual: %3.</translation>
    </message>
    <message>
        <source>The saved state now has the current format.</source>
        <translation>El estado guardado tiene ahora el formato actual.</translation>
    </message>
    <message>
        <source>The present state is first archived in %1, so Restore can undo this.</source>
        <translation>El estado actual se archiva antes en %1, así que se puede deshacer con Restaurar.</translation>
    </message>
    <message>
        <source>The earlier state is archived in %1</source>
        <translation>El estado anterior está archivado en %1</translation>
    </message>
    <message>
        <source>Enter a regular expression. To match every file, use .*</source>
        <translation>Escriba una expresión regular. Para abarcar todos los archivos, use .*</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2. Wildcards do not work here: for *.csv, write .*\.csv</source>
        <translation>&quot;%1&quot; no es una expresión regular: %2. Aquí no sirven los comodines: para *.csv, escriba .*\.csv</translation>
    </message>
    <message>
        <source>No known file matches. The expression must match the whole name, without its folder.</source>
        <translation>No coincide ningún archivo conocido. La expresión debe coincidir con el nombre completo, sin su carpeta.</translation>
    </message>
    <message>
        <source>Known files to forget: %1 of %2.</source>
        <translation>Archivos conocidos que se olvidarán: %1 de %2.</translation>
    </message>
    <message>
        <source>Those still present come again as CREATED events, with new event IDs.</source>
        <translation>Los que sigan presentes volverán como eventos CREATED, con nuevos ID de evento.</translation>
    </message>
    <message>
        <source>Warning: CREATED is turned off for this watch, so they will give no events.</source>
        <translation>Advertencia: CREATED está desactivado en esta vigilancia, así que no generarán eventos.</translation>
    </message>
    <message>
        <source>Files forgotten: %1. They come again when the watch runs.</source>
        <translation>Archivos olvidados: %1. Volverán cuando se ejecute la vigilancia.</translation>
    </message>
    <message>
        <source>Undelivered events that come back with the backup: %1.</source>
        <translation>Eventos sin entregar que vuelven con la copia de seguridad: %1.</translation>
    </message>
    <message>
        <source>Undelivered events, which stay: %1.</source>
        <translation>Eventos sin entregar, que se conservan: %1.</translation>
    </message>
    <message>
        <source>Undelivered events in the backup, which come back only if you clear the saved history first: %1.</source>
        <translation>Eventos sin entregar de la copia de seguridad, que solo vuelven si borra antes el historial guardado: %1.</translation>
    </message>
    <message>
        <source>The state goes back to generation %1. Known files afterwards: %2.</source>
        <translation>El estado vuelve a la generación %1. Archivos conocidos después: %2.</translation>
    </message>
    <message>
        <source>The present state cannot be read, so there is nothing to compare. Files delivered since the backup come again.</source>
        <translation>No se puede leer el estado actual, así que no hay nada que comparar. Los archivos entregados desde la copia de seguridad volverán a llegar.</translation>
    </message>
    <message>
        <source>Files that arrived or changed since, and come again: %1.</source>
        <translation>Archivos que llegaron o cambiaron desde entonces y volverán a llegar: %1.</translation>
    </message>
    <message>
        <source>Comes again: %1</source>
        <translation>Volverá a llegar: %1</translation>
    </message>
    <message>
        <source>Files that are known again, and count as deleted if they are gone: %1.</source>
        <translation>Archivos que vuelven a ser conocidos y cuentan como eliminados si ya no están: %1.</translation>
    </message>
    <message>
        <source>Known again: %1</source>
        <translation>Conocido de nuevo: %1</translation>
    </message>
    <message>
        <source>The backup was restored. Known files: %1.</source>
        <translation>Se restauró la copia de seguridad. Archivos conocidos: %1.</translation>
    </message>
    <message>
        <source>Its entry %1 would land outside its folder.</source>
        <translation>Su entrada %1 quedaría fuera de su carpeta.</translation>
    </message>
    <message>
        <source>Its entry %1 is a link or a special file.</source>
        <translation>Su entrada %1 es un enlace o un archivo especial.</translation>
    </message>
    <message>
        <source>It has no event %1. Check the ID in its list of events.</source>
        <translation>No tiene ningún evento %1. Revise el ID en su lista de eventos.</translation>
    </message>
    <message>
        <source>The event %1 is finished. To send its file again, use redo.</source>
        <translation>El evento %1 ya terminó. Para reenviar su archivo, use redo.</translation>
    </message>
    <message>
        <source>%1 is not a known file, nor one that an action moved. Ask &quot;why&quot; about it.</source>
        <translation>%1 no es un archivo conocido ni uno movido por una acción. Consúltelo con &quot;why&quot;.</translation>
    </message>
    <message>
        <source>Nothing was changed. Restore a backup, or clear the saved history.</source>
        <translation>No se cambió nada. Restaure una copia de seguridad o borre el historial guardado.</translation>
    </message>
    <message>
        <source>The ledger %1 is missing or empty, though the checkpoint counts on it.</source>
        <translation>El registro de eventos %1 falta o está vacío, aunque el punto de control depende de él.</translation>
    </message>
    <message>
        <source>The ledger %1 is behind the checkpoint, or belongs to another history.</source>
        <translation>El registro de eventos %1 va por detrás del punto de control o pertenece a otro historial.</translation>
    </message>
    <message>
        <source>The ledger %1 no longer has all that happened since this checkpoint.</source>
        <translation>El registro de eventos %1 ya no tiene todo lo ocurrido desde este punto de control.</translation>
    </message>
    <message>
        <source>The checkpoint %1 belongs to another watch: its watchId is &quot;%2&quot;.</source>
        <translation>El punto de control %1 pertenece a otra vigilancia: su watchId es &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is missing, though this watch has run before.</source>
        <translation>Falta el punto de control %1, aunque esta vigilancia ya se ejecutó antes.</translation>
    </message>
    <message>
        <source>The saved state is for the root %1, but the watch now has %2.</source>
        <translation>El estado guardado es de la raíz %1, pero la vigilancia tiene ahora %2.</translation>
    </message>
    <message>
        <source>The watch&apos;s filters or recursion have changed since its state was saved.</source>
        <translation>Los filtros o la recursividad de la vigilancia cambiaron desde que se guardó su estado.</translation>
    </message>
    <message>
        <source>It seems to have been renamed: &quot;%1&quot; has saved state for the same folder and patterns. Add id = &quot;%1&quot; to keep that history, or id = &quot;%2&quot; to start a new one.</source>
        <translation>Parece que se renombró: &quot;%1&quot; tiene un estado guardado para la misma carpeta y los mismos patrones. Añada id = &quot;%1&quot; para conservar ese historial, o id = &quot;%2&quot; para empezar uno nuevo.</translation>
    </message>
    <message>
        <source>The saved state cannot be written: %1. Nothing is lost. Check the space and permissions of the state folder, and start again.</source>
        <translation>No se puede escribir el estado guardado: %1. No se pierde nada. Revise el espacio y los permisos de la carpeta de estado y vuelva a iniciar.</translation>
    </message>
    <message>
        <source>The saved state cannot be used: %1. Check the state folder and its permissions.</source>
        <translation>No se puede usar el estado guardado: %1. Revise la carpeta de estado y sus permisos.</translation>
    </message>
    <message>
        <source>Manage connections…</source>
        <translation>Administrar conexiones…</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Tipo:</translation>
    </message>
    <message>
        <source>Server:</source>
        <translation>Servidor:</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Puerto:</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Usuario:</translation>
    </message>
    <message>
        <source>Private key:</source>
        <translation>Clave privada:</translation>
    </message>
    <message>
        <source>Optional, such as %1</source>
        <translation>Opcional, como %1</translation>
    </message>
    <message>
        <source>Password:</source>
        <translation>Contraseña:</translation>
    </message>
    <message>
        <source>Trusted servers:</source>
        <translation>Servidores de confianza:</translation>
    </message>
    <message>
        <source>Remote:</source>
        <translation>Remoto:</translation>
    </message>
    <message>
        <source>rclone&apos;s file:</source>
        <translation>Archivo de rclone:</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Time limits</source>
        <translation>Límites de tiempo</translation>
    </message>
    <message>
        <source>To connect:</source>
        <translation>Para conectar:</translation>
    </message>
    <message>
        <source>To answer:</source>
        <translation>Para responder:</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Trust the unknown server %1?</source>
        <translation>¿Confiar en el servidor desconocido %1?</translation>
    </message>
    <message>
        <source>Its %1 key has this fingerprint:
%2

Go on only if the server&apos;s operator gave you the same one. It is then added to %3.</source>
        <translation>Su clave %1 tiene esta huella:
%2

Continúe solo si el operador del servidor le dio la misma. En ese caso se añade a %3.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiar</translation>
    </message>
    <message>
        <source>The connection works.</source>
        <translation>La conexión funciona.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Connects and logs in with the values above.</source>
        <translation>Conecta e inicia sesión con los valores de arriba.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>Nueva conexión</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Conexiones</translation>
    </message>
    <message>
        <source>Turning to another connection saves the one that is shown.</source>
        <translation>Al pasar a otra conexión se guarda la que se muestra.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the connection %1?</source>
        <translation>¿Quitar la conexión %1?</translation>
    </message>
    <message>
        <source>Nothing changes on the server or in the keychain.</source>
        <translation>No cambia nada en el servidor ni en el llavero.</translation>
    </message>
    <message>
        <source>Folder on %1</source>
        <translation>Carpeta en %1</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Carpeta:</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Carpeta superior</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>In the keychain</source>
        <translation>En el llavero</translation>
    </message>
    <message>
        <source>In an environment variable</source>
        <translation>En una variable de entorno</translation>
    </message>
    <message>
        <source>In a file</source>
        <translation>En un archivo</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>It goes into the keychain at once, and never into a file.</source>
        <translation>Se guarda de inmediato en el llavero, nunca en un archivo.</translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>Esperando al llavero…</translation>
    </message>
    <message>
        <source>It is in the keychain.</source>
        <translation>Está en el llavero.</translation>
    </message>
    <message>
        <source>Enter…</source>
        <translation>Introducir…</translation>
    </message>
    <message>
        <source>%1 cannot be changed: %2. Check its permissions.</source>
        <translation>No se puede cambiar %1: %2. Revise sus permisos.</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Abrir al iniciar sesión</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>Mostrar la ventana</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Test on a copy…</source>
        <translation>Probar con una copia…</translation>
    </message>
    <message>
        <source>Runs these steps once, on a copy of a file.</source>
        <translation>Ejecuta estos pasos una vez, con una copia de un archivo.</translation>
    </message>
    <message>
        <source>Steps for each file</source>
        <translation>Pasos para cada archivo</translation>
    </message>
    <message>
        <source>Pace and failures</source>
        <translation>Ritmo y fallos</translation>
    </message>
    <message>
        <source>Files at a time:</source>
        <translation>Archivos a la vez:</translation>
    </message>
    <message>
        <source>Attempts:</source>
        <translation>Intentos:</translation>
    </message>
    <message>
        <source>First retry after:</source>
        <translation>Primer reintento tras:</translation>
    </message>
    <message>
        <source>Move failed files to:</source>
        <translation>Mover los fallidos a:</translation>
    </message>
    <message>
        <source>They stay where they are</source>
        <translation>Se quedan donde están</translation>
    </message>
    <message>
        <source>Edit identifier</source>
        <translation>Editar identificador</translation>
    </message>
    <message>
        <source>Noticing changes</source>
        <translation>Detección de cambios</translation>
    </message>
    <message>
        <source>Strategy:</source>
        <translation>Estrategia:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Notifications only</source>
        <translation>Solo notificaciones</translation>
    </message>
    <message>
        <source>Polling</source>
        <translation>Sondeo</translation>
    </message>
    <message>
        <source>Polling interval:</source>
        <translation>Intervalo de sondeo:</translation>
    </message>
    <message>
        <source>Full scan every:</source>
        <translation>Exploración completa cada:</translation>
    </message>
    <message>
        <source>Notification queue:</source>
        <translation>Cola de notificaciones:</translation>
    </message>
    <message>
        <source>Scan threads:</source>
        <translation>Hilos de exploración:</translation>
    </message>
    <message>
        <source>Compare:</source>
        <translation>Comparar:</translation>
    </message>
    <message>
        <source>Size and time</source>
        <translation>Tamaño y fecha</translation>
    </message>
    <message>
        <source>Content too</source>
        <translation>También el contenido</translation>
    </message>
    <message>
        <source>When a file is ready</source>
        <translation>Cuándo está listo un archivo</translation>
    </message>
    <message>
        <source>Stability checks:</source>
        <translation>Comprobaciones de estabilidad:</translation>
    </message>
    <message>
        <source>Between checks:</source>
        <translation>Entre comprobaciones:</translation>
    </message>
    <message>
        <source>Count age from:</source>
        <translation>Antigüedad desde:</translation>
    </message>
    <message>
        <source>The file&apos;s own time</source>
        <translation>La fecha del archivo</translation>
    </message>
    <message>
        <source>When it was first seen</source>
        <translation>La primera vez que se vio</translation>
    </message>
    <message>
        <source>Minimum size:</source>
        <translation>Tamaño mínimo:</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Log counters every:</source>
        <translation>Registrar contadores cada:</translation>
    </message>
    <message>
        <source>Warn if slower than:</source>
        <translation>Avisar si tarda más de:</translation>
    </message>
    <message>
        <source>Saved state</source>
        <translation>Estado guardado</translation>
    </message>
    <message>
        <source>State folder:</source>
        <translation>Carpeta de estado:</translation>
    </message>
    <message>
        <source>Watch ID:</source>
        <translation>ID de vigilancia:</translation>
    </message>
    <message>
        <source>Save every:</source>
        <translation>Guardar cada:</translation>
    </message>
    <message>
        <source>Days to keep events:</source>
        <translation>Conservar eventos (días):</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Known files:</source>
        <translation>Archivos conocidos:</translation>
    </message>
    <message>
        <source>Undelivered events:</source>
        <translation>Eventos sin entregar:</translation>
    </message>
    <message>
        <source>Hold deletions over:</source>
        <translation>Retener eliminaciones si superan:</translation>
    </message>
    <message>
        <source>Run time:</source>
        <translation>Tiempo de ejecución:</translation>
    </message>
    <message>
        <source>Wait at a stop:</source>
        <translation>Espera al detener:</translation>
    </message>
    <message>
        <source>Due by:</source>
        <translation>Hora límite:</translation>
    </message>
    <message>
        <source>Days:</source>
        <translation>Días:</translation>
    </message>
    <message>
        <source>Time zone:</source>
        <translation>Zona horaria:</translation>
    </message>
    <message>
        <source>Holidays file:</source>
        <translation>Archivo de días festivos:</translation>
    </message>
    <message>
        <source>Pattern:</source>
        <translation>Patrón:</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Number of files:</source>
        <translation>Número de archivos:</translation>
    </message>
    <message>
        <source>Due by %1</source>
        <translation>Hora límite: %1</translation>
    </message>
    <message>
        <source>Alert if nothing arrives for:</source>
        <translation>Alertar si no llega nada en:</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Each dot is a file. The bar shows how long the batch stays open.</source>
        <translation>Cada punto es un archivo. La barra muestra cuánto tiempo sigue abierto el lote.</translation>
    </message>
    <message>
        <source>One file: closes after %1</source>
        <translation>Un archivo: se cierra tras %1</translation>
    </message>
    <message>
        <source>A late second file: closes after %1</source>
        <translation>Un segundo archivo tardío: se cierra tras %1</translation>
    </message>
    <message>
        <source>Files keep coming: closes after %1</source>
        <translation>Siguen llegando archivos: se cierra tras %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>The files that are in the folder now. Those in grey are left out.</source>
        <translation>Los archivos que hay ahora en la carpeta. Los que están en gris se omiten.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Volver a buscar</translation>
    </message>
    <message>
        <source>Press the button above to look at the server.</source>
        <translation>Pulse el botón de arriba para consultar el servidor.</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>Elija una carpeta.</translation>
    </message>
    <message>
        <source>Matching files: %1 of %2</source>
        <translation>Archivos coincidentes: %1 de %2</translation>
    </message>
    <message>
        <source>Matching files: %1 of the %2 that were looked at</source>
        <translation>Archivos coincidentes: %1 de los %2 examinados</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Add another pattern</source>
        <translation>Añadir otro patrón</translation>
    </message>
    <message>
        <source>NAME=value, one on each line</source>
        <translation>NAME=valor, uno por línea</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>horas</translation>
    </message>
    <message>
        <source>days</source>
        <translation>días</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>bytes</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>No, only what arrives from now on</source>
        <translation>No, solo lo que llegue desde ahora</translation>
    </message>
    <message>
        <source>Yes, at the first start</source>
        <translation>Sí, en el primer inicio</translation>
    </message>
    <message>
        <source>A remote or network folder starts with slower settings: a scan every 30 seconds, and an age of 30 seconds from when a file is first seen.</source>
        <translation>Una carpeta remota o de red empieza con ajustes más lentos: una exploración cada 30 segundos y una antigüedad de 30 segundos desde que se ve un archivo por primera vez.</translation>
    </message>
    <message>
        <source>Connection:</source>
        <translation>Conexión:</translation>
    </message>
    <message>
        <source>Start with the other watches</source>
        <translation>Iniciar con las demás vigilancias</translation>
    </message>
    <message>
        <source>Which files</source>
        <translation>Qué archivos</translation>
    </message>
    <message>
        <source>Pattern syntax:</source>
        <translation>Sintaxis de patrones:</translation>
    </message>
    <message>
        <source>Wildcards</source>
        <translation>Comodines</translation>
    </message>
    <message>
        <source>Regular expressions</source>
        <translation>Expresiones regulares</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Incluir:</translation>
    </message>
    <message>
        <source>Exclude:</source>
        <translation>Excluir:</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>No distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Skip hidden and temporary files</source>
        <translation>Omitir archivos ocultos y temporales</translation>
    </message>
    <message>
        <source>Include subfolders</source>
        <translation>Incluir subcarpetas</translation>
    </message>
    <message>
        <source>Exclude folders:</source>
        <translation>Excluir carpetas:</translation>
    </message>
    <message>
        <source>Events:</source>
        <translation>Eventos:</translation>
    </message>
    <message>
        <source>Wait until it has stopped changing</source>
        <translation>Esperar a que deje de cambiar</translation>
    </message>
    <message>
        <source>Minimum age:</source>
        <translation>Antigüedad mínima:</translation>
    </message>
    <message>
        <source>Marker file:</source>
        <translation>Archivo marcador:</translation>
    </message>
    <message>
        <source>Process the %1 files already here?</source>
        <translation>¿Procesar los %1 archivos ya presentes?</translation>
    </message>
    <message>
        <source>Process files that are already here?</source>
        <translation>¿Procesar los archivos ya presentes?</translation>
    </message>
    <message>
        <source>Examples: %1</source>
        <translation>Ejemplos: %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Steps that run once, before the files of each batch.</source>
        <translation>Pasos que se ejecutan una vez, antes de los archivos de cada lote.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Steps that run once, when all files of a batch have succeeded.</source>
        <translation>Pasos que se ejecutan una vez, cuando todos los archivos de un lote se han procesado bien.</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>Si falla</translation>
    </message>
    <message>
        <source>Steps that run when a failed file stops a batch.</source>
        <translation>Pasos que se ejecutan cuando un archivo fallido detiene un lote.</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nuevo grupo</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Delivery:</source>
        <translation>Entrega:</translation>
    </message>
    <message>
        <source>In batches, topic by topic</source>
        <translation>Por lotes, tema por tema</translation>
    </message>
    <message>
        <source>At once, in no set order</source>
        <translation>De inmediato, sin orden fijo</translation>
    </message>
    <message>
        <source>Topics, in load order</source>
        <translation>Temas, en orden de carga</translation>
    </message>
    <message>
        <source>Tick the watches, and drag them into order.</source>
        <translation>Marque las vigilancias y arrástrelas para ordenarlas.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Stay open at least:</source>
        <translation>Abierto al menos:</translation>
    </message>
    <message>
        <source>After each file:</source>
        <translation>Tras cada archivo:</translation>
    </message>
    <message>
        <source>Stay open at most:</source>
        <translation>Abierto como máximo:</translation>
    </message>
    <message>
        <source>Batch key:</source>
        <translation>Clave de lote:</translation>
    </message>
    <message>
        <source>That of the first topic</source>
        <translation>La del primer tema</translation>
    </message>
    <message>
        <source>A batch waits for</source>
        <translation>Un lote espera a</translation>
    </message>
    <message>
        <source>Under a new name, the group starts a new record of batches. Let open batches finish first.</source>
        <translation>Con otro nombre, el grupo empieza un nuevo historial de lotes. Deje que terminen antes los lotes abiertos.</translation>
    </message>
    <message>
        <source>Clear saved history</source>
        <translation>Borrar historial guardado</translation>
    </message>
    <message>
        <source>The saved history of %1 is for another folder or other filters.</source>
        <translation>El historial guardado de %1 es de otra carpeta u otros filtros.</translation>
    </message>
    <message>
        <source>Use a new ID</source>
        <translation>Usar un ID nuevo</translation>
    </message>
    <message>
        <source>Start a new history for %1?</source>
        <translation>¿Empezar un historial nuevo para %1?</translation>
    </message>
    <message>
        <source>Its saved history stays in %1. To take it along, create a backup and restore it in the new state folder.</source>
        <translation>Su historial guardado queda en %1. Para trasladarlo, cree una copia de seguridad y restáurela en la nueva carpeta de estado.</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Run a program</source>
        <translation>Ejecutar un programa</translation>
    </message>
    <message>
        <source>Call a webhook</source>
        <translation>Llamar a un webhook</translation>
    </message>
    <message>
        <source>Write a log</source>
        <translation>Escribir un registro</translation>
    </message>
    <message>
        <source>Copy the file</source>
        <translation>Copiar el archivo</translation>
    </message>
    <message>
        <source>Publish to NATS</source>
        <translation>Publicar en NATS</translation>
    </message>
    <message>
        <source>Download the file</source>
        <translation>Descargar el archivo</translation>
    </message>
    <message>
        <source>The event, as JSON</source>
        <translation>El evento, como JSON</translation>
    </message>
    <message>
        <source>The batch, as JSON</source>
        <translation>El lote, como JSON</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The file&apos;s content</source>
        <translation>El contenido del archivo</translation>
    </message>
    <message>
        <source>Command:</source>
        <translation>Comando:</translation>
    </message>
    <message>
        <source>To folder:</source>
        <translation>A la carpeta:</translation>
    </message>
    <message>
        <source>Log file:</source>
        <translation>Archivo de registro:</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>Dirección:</translation>
    </message>
    <message>
        <source>Subject:</source>
        <translation>Asunto:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Formato:</translation>
    </message>
    <message>
        <source>Working folder:</source>
        <translation>Carpeta de trabajo:</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>Entrada:</translation>
    </message>
    <message>
        <source>Environment:</source>
        <translation>Entorno:</translation>
    </message>
    <message>
        <source>Headers:</source>
        <translation>Cabeceras:</translation>
    </message>
    <message>
        <source>Secret:</source>
        <translation>Secreto:</translation>
    </message>
    <message>
        <source>Exit codes to wait on:</source>
        <translation>Códigos de salida para esperar:</translation>
    </message>
    <message>
        <source>Exit codes to give up on:</source>
        <translation>Códigos de salida para desistir:</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>Límite de tiempo:</translation>
    </message>
    <message>
        <source>Write a CSV log</source>
        <translation>Escribir un registro CSV</translation>
    </message>
    <message>
        <source>There is no file %1. Choose another.</source>
        <translation>El archivo %1 no existe. Elija otro.</translation>
    </message>
    <message>
        <source>A real run writes to %1.</source>
        <translation>Una ejecución real escribe en %1.</translation>
    </message>
    <message>
        <source>Test on a copy</source>
        <translation>Probar con una copia</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Archivo:</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>correcto</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallido</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>Step %1 failed.</source>
        <translation>Falló el paso %1.</translation>
    </message>
    <message>
        <source>No step failed.</source>
        <translation>No falló ningún paso.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Deadlines</source>
        <translation>Plazos</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Mantenimiento</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>Nueva vigilancia</translation>
    </message>
    <message>
        <source>The settings are still being checked. Try again.</source>
        <translation>Aún se están comprobando los ajustes. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Reprocess files of &quot;%1&quot;?</source>
        <translation>¿Reprocesar archivos de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Reprocess</source>
        <translation>Reprocesar</translation>
    </message>
    <message>
        <source>Stop, reprocess and start</source>
        <translation>Detener, reprocesar e iniciar</translation>
    </message>
    <message>
        <source>Clear the saved history of &quot;%1&quot;?</source>
        <translation>¿Borrar el historial guardado de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Borrar historial</translation>
    </message>
    <message>
        <source>Stop, clear and start</source>
        <translation>Detener, borrar e iniciar</translation>
    </message>
    <message>
        <source>Restore this backup of &quot;%1&quot;?</source>
        <translation>¿Restaurar esta copia de seguridad de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Stop, restore and start</source>
        <translation>Detener, restaurar e iniciar</translation>
    </message>
    <message>
        <source>Update the saved-state format of &quot;%1&quot;?</source>
        <translation>¿Actualizar el formato del estado guardado de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Stop, update and start</source>
        <translation>Detener, actualizar e iniciar</translation>
    </message>
    <message>
        <source>Stop before anything is changed.</source>
        <translation>Detener antes de que cambie nada.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>Archiving… %1</source>
        <translation>Archivando… %1</translation>
    </message>
    <message>
        <source>Writing… %1</source>
        <translation>Escribiendo… %1</translation>
    </message>
    <message>
        <source>Reading… %1</source>
        <translation>Leyendo… %1</translation>
    </message>
    <message>
        <source>View status</source>
        <translation>Ver estado</translation>
    </message>
    <message>
        <source>What is saved, when, and how much room the archives take.</source>
        <translation>Qué se guardó, cuándo y cuánto ocupan las copias archivadas.</translation>
    </message>
    <message>
        <source>Create backup</source>
        <translation>Crear copia de seguridad</translation>
    </message>
    <message>
        <source>Archive the saved state as it is, also while the watch runs.</source>
        <translation>Archiva el estado guardado tal como está, incluso con la vigilancia en marcha.</translation>
    </message>
    <message>
        <source>Reprocess files…</source>
        <translation>Reprocesar archivos…</translation>
    </message>
    <message>
        <source>Forget some known files, so that they are processed again.</source>
        <translation>Olvida algunos archivos conocidos para que se procesen de nuevo.</translation>
    </message>
    <message>
        <source>Clear saved history…</source>
        <translation>Borrar historial guardado…</translation>
    </message>
    <message>
        <source>Start over, as if this watch had never run.</source>
        <translation>Empieza de cero, como si esta vigilancia nunca se hubiera ejecutado.</translation>
    </message>
    <message>
        <source>Restore backup…</source>
        <translation>Restaurar copia de seguridad…</translation>
    </message>
    <message>
        <source>Update saved-state format…</source>
        <translation>Actualizar formato del estado guardado…</translation>
    </message>
    <message>
        <source>Rewrite an old checkpoint in the current format.</source>
        <translation>Reescribe un punto de control antiguo en el formato actual.</translation>
    </message>
    <message>
        <source>Advanced recovery</source>
        <translation>Recuperación avanzada</translation>
    </message>
    <message>
        <source>For a watch that refuses to start, or to undo an action.</source>
        <translation>Para una vigilancia que no se inicia o para deshacer una acción.</translation>
    </message>
    <message>
        <source>These actions use the state folder and ID that are in this form now, and take effect at once. Cancel will not undo them.</source>
        <translation>Estas acciones usan la carpeta de estado y el ID que figuran ahora en este formulario, y se aplican de inmediato. Cancelar no las deshace.</translation>
    </message>
    <message>
        <source>Save a portable copy…</source>
        <translation>Guardar una copia portátil…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>The watch is running. It is stopped for this, and then started again.</source>
        <translation>La vigilancia está en marcha. Se detendrá para esto y luego se reiniciará.</translation>
    </message>
    <message>
        <source>The watch was not started again: %1</source>
        <translation>La vigilancia no se reinició: %1</translation>
    </message>
    <message>
        <source>The files concerned</source>
        <translation>Archivos afectados</translation>
    </message>
    <message>
        <source>Reprocess files of %1</source>
        <translation>Reprocesar archivos de %1</translation>
    </message>
    <message>
        <source>Always a regular expression, whatever the watch&apos;s syntax. It must match the whole name: .*\.csv is every CSV file, and .* is every file.</source>
        <translation>Siempre una expresión regular, sea cual sea la sintaxis de la vigilancia. Debe coincidir con el nombre completo: .*\.csv abarca todos los archivos CSV y .* todos los archivos.</translation>
    </message>
    <message>
        <source>File names to process again</source>
        <translation>Nombres de los archivos que se reprocesarán</translation>
    </message>
    <message>
        <source>Reprocess…</source>
        <translation>Reprocesar…</translation>
    </message>
    <message>
        <source>You are asked before anything changes.</source>
        <translation>Se le preguntará antes de cambiar nada.</translation>
    </message>
    <message>
        <source>The previous checkpoint (.bak)</source>
        <translation>El punto de control anterior (.bak)</translation>
    </message>
    <message>
        <source>The present checkpoint</source>
        <translation>El punto de control actual</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Before reprocessing</source>
        <translation>Antes de reprocesar</translation>
    </message>
    <message>
        <source>Before clearing</source>
        <translation>Antes de borrar</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>Antes de restaurar</translation>
    </message>
    <message>
        <source>Before a format update</source>
        <translation>Antes de actualizar el formato</translation>
    </message>
    <message>
        <source>Restore a backup of %1</source>
        <translation>Restaurar una copia de seguridad de %1</translation>
    </message>
    <message>
        <source>This watch has no archives. Choose a file.</source>
        <translation>Esta vigilancia no tiene copias archivadas. Elija un archivo.</translation>
    </message>
    <message>
        <source>Choose the state to go back to.</source>
        <translation>Elija el estado al que desea volver.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>dañado</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <source>A .tar.gz, a .json or a .json.bak from anywhere.</source>
        <translation>Un .tar.gz, un .json o un .json.bak de cualquier lugar.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>State folder</source>
        <translation>Carpeta de estado</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Punto de control</translation>
    </message>
    <message>
        <source>Schema %1, generation %2</source>
        <translation>Esquema %1, generación %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Known files</source>
        <translation>Archivos conocidos</translation>
    </message>
    <message>
        <source>Undelivered events</source>
        <translation>Eventos sin entregar</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>Events: %1, waiting files: %2, scans: %3</source>
        <translation>Eventos: %1, archivos en espera: %2, exploraciones: %3</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Copias archivadas</translation>
    </message>
    <message>
        <source>Failed events: %1</source>
        <translation>Eventos fallidos: %1</translation>
    </message>
    <message>
        <source>Held deletions: %1</source>
        <translation>Eliminaciones retenidas: %1</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Recuperar…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>Conexiones…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Scan now</source>
        <translation>Explorar ahora</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show events</source>
        <translation>Mostrar eventos</translation>
    </message>
    <message>
        <source>Tried again: %1</source>
        <translation>Reintentados: %1</translation>
    </message>
    <message>
        <source>Discarded: %1</source>
        <translation>Descartados: %1</translation>
    </message>
    <message>
        <source>They will never be delivered. The files stay where they are.</source>
        <translation>No se entregarán nunca. Los archivos se quedan donde están.</translation>
    </message>
    <message>
        <source>Discard these events of &quot;%1&quot;?</source>
        <translation>¿Descartar estos eventos de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Send these files through the actions of &quot;%1&quot; again?</source>
        <translation>¿Volver a pasar estos archivos por las acciones de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Each becomes a new event, so receivers will not take it for a repeat.</source>
        <translation>Cada uno será un evento nuevo, así que los receptores no lo tomarán por un duplicado.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Reenviar</translation>
    </message>
    <message>
        <source>Sent again: %1</source>
        <translation>Reenviados: %1</translation>
    </message>
    <message>
        <source>Discard all failed events of &quot;%1&quot;?</source>
        <translation>¿Descartar todos los eventos fallidos de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>No deletions are held.</source>
        <translation>No hay eliminaciones retenidas.</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… y %1 más</translation>
    </message>
    <message>
        <source>Were these files of &quot;%1&quot; really deleted? Files: %2</source>
        <translation>¿Se eliminaron realmente estos archivos de &quot;%1&quot;? Archivos: %2</translation>
    </message>
    <message>
        <source>Approve looks for each again and reports it as deleted. Reject forgets them with no event. If a drive is only unmounted, cancel and mount it: the hold ends when the files are back.</source>
        <translation>Aprobar vuelve a buscar cada uno y lo notifica como eliminado. Rechazar los olvida sin generar eventos. Si solo hay una unidad desmontada, cancele y móntela: la retención termina cuando vuelven los archivos.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Deletions approved: %1</source>
        <translation>Eliminaciones aprobadas: %1</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Deletions rejected: %1</source>
        <translation>Eliminaciones rechazadas: %1</translation>
    </message>
    <message>
        <source>Batches released: %1</source>
        <translation>Lotes liberados: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Llegadas</translation>
    </message>
    <message>
        <source>How far back the chart goes.</source>
        <translation>El período que abarca el gráfico.</translation>
    </message>
    <message>
        <source>Arrivals: %1</source>
        <translation>Llegadas: %1</translation>
    </message>
    <message>
        <source>Dots are files. The line marks when the batch closes.</source>
        <translation>Los puntos son archivos. La línea marca cuándo se cierra el lote.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>máx. %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mín. %1</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Con retraso</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Vigilancia</translation>
    </message>
    <message>
        <source>Last file</source>
        <translation>Último archivo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Next due</source>
        <translation>Próximo plazo</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Vigilancias</translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation>Sin entregar</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Sin escuchar</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Escuchando</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Recopilando</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Reintentando</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Suprimido</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>Estabilizándose</translation>
    </message>
    <message>
        <source>Too young</source>
        <translation>Muy reciente</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Muy pequeño</translation>
    </message>
    <message>
        <source>Future date</source>
        <translation>Fecha futura</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Scanning… Files so far: %1</source>
        <translation>Explorando… Archivos hasta ahora: %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>Exploraciones</translation>
    </message>
    <message>
        <source>Last scan</source>
        <translation>Última exploración</translation>
    </message>
    <message>
        <source>Overflows</source>
        <translation>Desbordamientos</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Reintentos</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Puntos de control</translation>
    </message>
    <message>
        <source>Last saved</source>
        <translation>Último guardado</translation>
    </message>
    <message>
        <source>Saving took</source>
        <translation>Tiempo de guardado</translation>
    </message>
    <message>
        <source>Held deletions</source>
        <translation>Eliminaciones retenidas</translation>
    </message>
    <message>
        <source>Grew after event</source>
        <translation>Crecieron tras el evento</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Scan time (ms)</source>
        <translation>Tiempo de exploración (ms)</translation>
    </message>
    <message>
        <source>The log fills while the watch runs.</source>
        <translation>El registro se llena mientras la vigilancia está en marcha.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Failed attempts: %1</source>
        <translation>Intentos fallidos: %1</translation>
    </message>
    <message>
        <source>At step %1 of %2: %3</source>
        <translation>En el paso %1 de %2: %3</translation>
    </message>
    <message>
        <source>Now at: %1</source>
        <translation>Ahora en: %1</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Versión: %1</translation>
    </message>
    <message>
        <source>Previous version: %1</source>
        <translation>Versión anterior: %1</translation>
    </message>
    <message>
        <source>Event ID: %1</source>
        <translation>ID de evento: %1</translation>
    </message>
    <message>
        <source>Batch ID: %1</source>
        <translation>ID de lote: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Command output</source>
        <translation>Salida del comando</translation>
    </message>
    <message>
        <source>Events exported: %1</source>
        <translation>Eventos exportados: %1</translation>
    </message>
    <message>
        <source>Export events</source>
        <translation>Exportar eventos</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation>No se puede escribir %1: %2. Elija otro lugar.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Search file names</source>
        <translation>Buscar nombres de archivo</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>Cualquier evento</translation>
    </message>
    <message>
        <source>Any delivery</source>
        <translation>Cualquier entrega</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Holds the table still. The watch goes on.</source>
        <translation>Congela la tabla. La vigilancia continúa.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Saves all events that match, as CSV or JSON Lines.</source>
        <translation>Guarda todos los eventos coincidentes, como CSV o JSON Lines.</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Gives up the selected undelivered events.</source>
        <translation>Descarta los eventos sin entregar seleccionados.</translation>
    </message>
    <message>
        <source>Redo…</source>
        <translation>Reenviar…</translation>
    </message>
    <message>
        <source>Sends the selected files through the actions again.</source>
        <translation>Vuelve a pasar los archivos seleccionados por las acciones.</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Copiar ruta</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Más antiguos</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>Ningún evento coincide.</translation>
    </message>
    <message>
        <source>No events yet. A file shows here once it is ready.</source>
        <translation>Aún no hay eventos. Los archivos aparecen aquí cuando están listos.</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Tardó %1</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (obligatorio)</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>In the batch</source>
        <translation>En el lote</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>While the group listens, files are delivered as they come.</source>
        <translation>Mientras el grupo escucha, los archivos se entregan según llegan.</translation>
    </message>
    <message>
        <source>Fetch now</source>
        <translation>Recoger ahora</translation>
    </message>
    <message>
        <source>For a group that is not listening: delivers what is there now, in order, and stops.</source>
        <translation>Para un grupo que no está escuchando: entrega en orden lo que hay ahora y se detiene.</translation>
    </message>
    <message>
        <source>Tries everything that failed again.</source>
        <translation>Reintenta todo lo que falló.</translation>
    </message>
    <message>
        <source>Gives up everything that failed.</source>
        <translation>Descarta todo lo que falló.</translation>
    </message>
    <message>
        <source>Files go in batches, one topic after the other.</source>
        <translation>Los archivos salen por lotes, un tema tras otro.</translation>
    </message>
    <message>
        <source>Each file goes at once, in no set order.</source>
        <translation>Cada archivo sale de inmediato, sin orden fijo.</translation>
    </message>
    <message>
        <source>No batch has closed yet.</source>
        <translation>Aún no se ha cerrado ningún lote.</translation>
    </message>
    <message>
        <source>This group makes no batches.</source>
        <translation>Este grupo no forma lotes.</translation>
    </message>
    <message>
        <source>Stop listening</source>
        <translation>Dejar de escuchar</translation>
    </message>
    <message>
        <source>Start listening</source>
        <translation>Empezar a escuchar</translation>
    </message>
    <message>
        <source>No batch is open. The next file opens one.</source>
        <translation>No hay ningún lote abierto. El próximo archivo abrirá uno.</translation>
    </message>
    <message>
        <source>The batch closes in %1</source>
        <translation>El lote se cierra en %1</translation>
    </message>
    <message>
        <source>The batch has been open for %1</source>
        <translation>El lote lleva abierto %1</translation>
    </message>
    <message>
        <source>Closes this batch at once, whatever it waits for.</source>
        <translation>Cierra este lote de inmediato, sin importar lo que espere.</translation>
    </message>
    <message>
        <source>In another process (%1)</source>
        <translation>En otro proceso (%1)</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>No file is waiting.</source>
        <translation>No hay archivos en espera.</translation>
    </message>
    <message>
        <source>Start the watch to see which files wait.</source>
        <translation>Inicie la vigilancia para ver qué archivos esperan.</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>En espera (%1)</translation>
    </message>
    <message>
        <source>Watchpost tells you when a file is complete, and acts on it.</source>
        <translation>Watchpost le avisa cuando un archivo está completo y lo procesa.</translation>
    </message>
    <message>
        <source>Or drop a folder on this window.</source>
        <translation>O suelte una carpeta en esta ventana.</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Vigilar una carpeta…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demostración</translation>
    </message>
    <message>
        <source>Why not this file?</source>
        <translation>¿Por qué no llega este archivo?</translation>
    </message>
    <message>
        <source>Any watch</source>
        <translation>Cualquier vigilancia</translation>
    </message>
    <message>
        <source>A full path, or one below the watched folder</source>
        <translation>Una ruta completa o relativa a la carpeta vigilada</translation>
    </message>
    <message>
        <source>About Watchpost</source>
        <translation>Acerca de Watchpost</translation>
    </message>
    <message>
        <source>Start all</source>
        <translation>Iniciar todas</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Detener todas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New watch…</source>
        <translation>Nueva vigilancia…</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Nuevo grupo…</translation>
    </message>
    <message>
        <source>Import a Hop pipeline…</source>
        <translation>Importar un pipeline de Hop…</translation>
    </message>
    <message>
        <source>Open the configuration file</source>
        <translation>Abrir el archivo de configuración</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>V&amp;igilancia</translation>
    </message>
    <message>
        <source>Starts watching.</source>
        <translation>Empieza a vigilar.</translation>
    </message>
    <message>
        <source>Stops watching. What comes meanwhile is found at the next start.</source>
        <translation>Deja de vigilar. Lo que llegue mientras tanto se detectará en el próximo inicio.</translation>
    </message>
    <message>
        <source>Looks through the whole folder at once.</source>
        <translation>Explora toda la carpeta de inmediato.</translation>
    </message>
    <message>
        <source>Explains where any file stands.</source>
        <translation>Explica la situación de cualquier archivo.</translation>
    </message>
    <message>
        <source>Retry all failed events</source>
        <translation>Reintentar todos los eventos fallidos</translation>
    </message>
    <message>
        <source>Discard all failed events…</source>
        <translation>Descartar todos los eventos fallidos…</translation>
    </message>
    <message>
        <source>Maintenance…</source>
        <translation>Mantenimiento…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>System colours</source>
        <translation>Colores del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>This is a demo on sample files. Nothing that you do here is kept.</source>
        <translation>Esta es una demostración con archivos de ejemplo. No se conserva nada de lo que haga aquí.</translation>
    </message>
    <message>
        <source>End the demo</source>
        <translation>Terminar la demostración</translation>
    </message>
    <message>
        <source>Quit Watchpost?</source>
        <translation>¿Salir de Watchpost?</translation>
    </message>
    <message>
        <source>Stopping and saving…</source>
        <translation>Deteniendo y guardando…</translation>
    </message>
    <message>
        <source>Watchpost goes on watching from the tray.</source>
        <translation>Watchpost sigue vigilando desde la bandeja del sistema.</translation>
    </message>
    <message>
        <source>%1: alert cleared</source>
        <translation>%1: alerta resuelta</translation>
    </message>
    <message>
        <source>Watching: %1 of %2. Alerts: %3.</source>
        <translation>Vigilando: %1 de %2. Alertas: %3.</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Abrir el archivo</translation>
    </message>
    <message>
        <source>Its watches stay, and each delivers on its own.</source>
        <translation>Sus vigilancias se conservan y cada una entrega por su cuenta.</translation>
    </message>
    <message>
        <source>It stops. Its files and its saved state stay.</source>
        <translation>Se detendrá. Sus archivos y su estado guardado se conservan.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>¿Quitar &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>No program is set up to open %1. Open it in a text editor.</source>
        <translation>No hay ningún programa configurado para abrir %1. Ábralo en un editor de texto.</translation>
    </message>
    <message>
        <source>Uses this configuration file.</source>
        <translation>Usa este archivo de configuración.</translation>
    </message>
    <message>
        <source>Starts with the demo.</source>
        <translation>Se inicia con la demostración.</translation>
    </message>
    <message>
        <source>Starts in the tray, where there is one.</source>
        <translation>Se inicia en la bandeja del sistema, si la hay.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>See watchpost --help.</source>
        <translation>Consulte watchpost --help.</translation>
    </message>
    <message>
        <source>Commands such as &quot;run&quot; belong to watchpost-cli.</source>
        <translation>Los comandos como &quot;run&quot; son de watchpost-cli.</translation>
    </message>
    <message>
        <source>There is no display. Use watchpost-cli, which needs none.</source>
        <translation>No hay pantalla. Use watchpost-cli, que no la necesita.</translation>
    </message>
    <message>
        <source>This address is not encrypted. Start it with %1://.</source>
        <translation>Esta dirección no está cifrada. Empiécela por %1://.</translation>
    </message>
    <message>
        <source>Certificate authority:</source>
        <translation>Autoridad de certificación:</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified: %2. Check its name and dates; for a private authority, set ca_file.</source>
        <translation>No se puede verificar el certificado de %1: %2. Compruebe su nombre y sus fechas; para una autoridad privada, indique ca_file.</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>¿Cerrar sin guardar los cambios?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>The ledger %1 was removed or replaced while in use. Bring it back, or restore a backup.</source>
        <translation>El registro de eventos %1 se eliminó o se sustituyó mientras estaba en uso. Devuélvalo a su sitio o restaure una copia de seguridad.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; is too costly to try on some names, and counts as not matching them. Make it simpler: [^_]* is cheaper than .* before a _.</source>
        <translation>El patrón «%1» es demasiado costoso con algunos nombres y se considera que no coincide con ellos. Simplifíquelo: antes de un _, [^_]* cuesta menos que .*.</translation>
    </message>
    <message>
        <source>The record of batches %1 is damaged, or from a newer release. Move it away: undelivered events then form new batches, whose before and after steps run anew.</source>
        <translation>El registro de lotes %1 está dañado o es de una versión más reciente. Muévalo a otro sitio: los eventos sin entregar formarán lotes nuevos, cuyos pasos before y after se ejecutarán de nuevo.</translation>
    </message>
    <message>
        <source>PARALLEL has no batches, so required, before, after and on_failure do nothing.</source>
        <translation>PARALLEL no tiene lotes, así que required, before, after y on_failure no hacen nada.</translation>
    </message>
    <message>
        <source>Write a path on the watch&apos;s own server, such as /done, and no URI.</source>
        <translation>Escriba una ruta en el servidor de la vigilancia, como /done, y no un URI.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is &quot;%2&quot;, which cannot be carried over. Check the setting that stands for it.</source>
        <translation>&lt;%1&gt; es «%2», y no se puede trasladar. Revise el ajuste correspondiente.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s watches were added, but not started. Give each its actions, then tick &quot;Start with the other watches&quot;.</source>
        <translation>Se añadieron las vigilancias del pipeline, pero no se iniciaron. Asigne a cada una sus acciones y marque «Iniciar con las demás vigilancias».</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>The pipeline uses these variables. Give the values that Hop used.</source>
        <translation>El pipeline usa estas variables. Indique los valores que usaba Hop.</translation>
    </message>
    <message>
        <source>What is unsaved in the open dialog is lost.</source>
        <translation>Se perderá lo que no se haya guardado en el diálogo abierto.</translation>
    </message>
    <message>
        <source>It was: %1</source>
        <translation>Era: %1</translation>
    </message>
    <message>
        <source>It has no subfolders.</source>
        <translation>No tiene subcarpetas.</translation>
    </message>
    <message>
        <source>How long the listing of one folder may take. One that takes longer is incomplete.</source>
        <translation>Cuánto puede tardar el listado de una carpeta. Si tarda más, está incompleto.</translation>
    </message>
    <message>
        <source>How many logins its watches and steps may hold together. A server that admits fewer is used with fewer.</source>
        <translation>Cuántas sesiones pueden mantener en total sus vigilancias y pasos. Si el servidor admite menos, se usan menos.</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Reemplazado</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Whether a local file waits while a program has it open for writing. With AUTO a new file waits for up to 10 minutes, and a change to a known file does not wait. With ALWAYS both wait, however long it takes.</source>
        <translation>Si un archivo local espera mientras un programa lo tiene abierto para escritura. Con AUTO, un archivo nuevo espera hasta 10 minutos y un cambio en un archivo conocido no espera. Con ALWAYS, ambos esperan lo que haga falta.</translation>
    </message>
    <message>
        <source>A marker that must lie beside a file, such as {short_filename}.done, {stem}.ok or _SUCCESS. A marker that is named after its file releases it once. Markers give no events.</source>
        <translation>Un archivo marcador que debe estar junto al archivo, como {short_filename}.done, {stem}.ok o _SUCCESS. Un marcador que lleva el nombre de su archivo lo libera una sola vez. Los archivos marcadores no generan eventos.</translation>
    </message>
    <message>
        <source>AFTER takes only a marker that is no older than its file. ANY also takes an older one; files that share it then go together, once none of them is still arriving.</source>
        <translation>AFTER solo acepta un marcador que no sea más antiguo que su archivo. ANY acepta también uno más antiguo; los archivos que lo comparten salen entonces juntos, cuando ninguno sigue llegando.</translation>
    </message>
    <message>
        <source>Raises an alert when a file has waited this long for anything but a batch or a pause. 0 never does.</source>
        <translation>Genera una alerta si un archivo lleva este tiempo esperando por algo que no sea un lote o una pausa. Con 0, nunca.</translation>
    </message>
    <message>
        <source>A new version of a file ends that file&apos;s failed event as SUPERSEDED, and is delivered in its place.</source>
        <translation>Una versión nueva de un archivo cierra su evento fallido como SUPERSEDED y se entrega en su lugar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has waited for more than %2 (%3). %4</source>
        <translation>&quot;%1&quot; lleva más de %2 esperando (%3). %4</translation>
    </message>
    <message>
        <source>Nothing was changed, because more has come since the question was asked. Look at it again.</source>
        <translation>No se cambió nada, porque ha llegado más desde que se hizo la pregunta. Revíselo de nuevo.</translation>
    </message>
    <message>
        <source>The connection to its process was lost before the answer came. Check whether it was done before you try again.</source>
        <translation>Se perdió la conexión con su proceso antes de recibir la respuesta. Compruebe si se realizó antes de intentarlo de nuevo.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Java reads &quot;%1&quot; in the pattern %2 differently from Watchpost, which would watch other files. Write the pattern without it, and import again.</source>
        <translation>Java interpreta &quot;%1&quot; en el patrón %2 de otra forma que Watchpost, que vigilaría otros archivos. Escriba el patrón sin ello y vuelva a importar.</translation>
    </message>
    <message>
        <source>Its folder is on Hop&apos;s connection &quot;%1&quot;. Add a [[connection]] of that name, then run adopt to carry Hop&apos;s checkpoint over to it.</source>
        <translation>Su carpeta está en la conexión de Hop &quot;%1&quot;. Añada una [[connection]] con ese nombre y ejecute adopt para trasladarle el punto de control de Hop.</translation>
    </message>
    <message>
        <source>Its folder is reached by %1. Add an rclone [[connection]] for that, name it in the watch with the path as its root, then run adopt to carry Hop&apos;s checkpoint over to it.</source>
        <translation>A su carpeta se accede por %1. Añada para ello una [[connection]] de rclone, indíquela en la vigilancia con la ruta como raíz y ejecute adopt para trasladarle el punto de control de Hop.</translation>
    </message>
    <message>
        <source>Warning: the steps of the group&apos;s unfinished batches still get the old paths. %1</source>
        <translation>Advertencia: los pasos de los lotes sin terminar del grupo aún reciben las rutas anteriores. %1</translation>
    </message>
    <message>
        <source>Files that arrived or changed, and have had no event yet: %1.</source>
        <translation>Archivos que llegaron o cambiaron y aún no tienen evento: %1.</translation>
    </message>
    <message>
        <source>The state of &quot;%1&quot; cannot be copied (%2). No backup was written. Check its permissions, and the space in TMPDIR.</source>
        <translation>No se puede copiar el estado de &quot;%1&quot; (%2). No se escribió ninguna copia de seguridad. Revise sus permisos y el espacio en TMPDIR.</translation>
    </message>
    <message>
        <source>The backup of everything is in %1. Watches: %2. Groups: %3.</source>
        <translation>La copia de seguridad completa está en %1. Vigilancias: %2. Grupos: %3.</translation>
    </message>
    <message>
        <source>These values look like secrets, and were left out of its configuration: %1.</source>
        <translation>Estos valores parecen secretos y se omitieron de su configuración: %1.</translation>
    </message>
    <message>
        <source>Warning: this state is damaged, and cannot be restored from this backup: %1. Keep an earlier backup.</source>
        <translation>Advertencia: este estado está dañado y no se puede restaurar desde esta copia: %1. Conserve una copia anterior.</translation>
    </message>
    <message>
        <source>It is damaged, cut off or not an archive.</source>
        <translation>El archivo está dañado, truncado o no es un archivo comprimido.</translation>
    </message>
    <message>
        <source>It is a backup of one watch, not of everything. Restore it for that watch alone.</source>
        <translation>Es la copia de una sola vigilancia, no una copia completa. Restáurela solo para esa vigilancia.</translation>
    </message>
    <message>
        <source>It is not a backup of everything.</source>
        <translation>No es una copia de seguridad completa.</translation>
    </message>
    <message>
        <source>It has the format version %1, which this release does not know. Update Watchpost.</source>
        <translation>Tiene la versión de formato %1, que esta versión no conoce. Actualice Watchpost.</translation>
    </message>
    <message>
        <source>Its manifest is damaged.</source>
        <translation>Su manifiesto está dañado.</translation>
    </message>
    <message>
        <source>It is incomplete: %1 is missing.</source>
        <translation>Está incompleta: falta %1.</translation>
    </message>
    <message>
        <source>The configuration cannot be unpacked (%1). Choose another place for it.</source>
        <translation>No se puede extraer la configuración (%1). Elija otro lugar.</translation>
    </message>
    <message>
        <source>The backup&apos;s configuration is in %1</source>
        <translation>La configuración de la copia está en %1</translation>
    </message>
    <message>
        <source>%1 exists, and is never overwritten. Nothing was changed. Choose another name.</source>
        <translation>%1 existe y nunca se sobrescribe. No se cambió nada. Elija otro nombre.</translation>
    </message>
    <message>
        <source>It seems to be of another installation: its watch of this ID is for %1, and the one here has events of its own for %2. To replace those, clear the watch first.</source>
        <translation>Parece de otra instalación: su vigilancia con este ID es de %1, y la de aquí tiene eventos propios de %2. Para reemplazarlos, borre antes el historial de la vigilancia.</translation>
    </message>
    <message>
        <source>It is of another installation: this configuration has the ID of none of its watches (%1).</source>
        <translation>Es de otra instalación: esta configuración no tiene el ID de ninguna de sus vigilancias (%1).</translation>
    </message>
    <message>
        <source>Not restored, because this configuration lacks them: %1.</source>
        <translation>No se restauran porque faltan en esta configuración: %1.</translation>
    </message>
    <message>
        <source>Not restored, because they were damaged when the backup was made: %1.</source>
        <translation>No se restauran porque estaban dañados al hacer la copia: %1.</translation>
    </message>
    <message>
        <source>Left as they are, because the backup has no state for them: %1.</source>
        <translation>Quedan como están porque la copia no tiene su estado: %1.</translation>
    </message>
    <message>
        <source>Everything goes back to the backup of %1. Watches: %2. Groups: %3.</source>
        <translation>Todo vuelve a la copia del %1. Vigilancias: %2. Grupos: %3.</translation>
    </message>
    <message>
        <source>Its record of batches is damaged.</source>
        <translation>Su registro de lotes está dañado.</translation>
    </message>
    <message>
        <source>[%1] Its batches become the backup&apos;s.</source>
        <translation>[%1] Sus lotes pasan a ser los de la copia.</translation>
    </message>
    <message>
        <source>Files delivered since then come again. The present state of each watch and group is first archived in its state folder.</source>
        <translation>Los archivos entregados desde entonces volverán a llegar. Antes se archiva el estado actual de cada vigilancia y grupo en su carpeta de estado.</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>No hay nada que restaurar.</translation>
    </message>
    <message>
        <source>These have another root or other filters here, and start only once their history is kept for those (adopt --all): %1.</source>
        <translation>Estas tienen aquí otra raíz u otros filtros, y solo se inician cuando se conserve su historial para ellos (adopt --all): %1.</translation>
    </message>
    <message>
        <source>The backup was restored. Watches: %1. Groups: %2.</source>
        <translation>Se restauró la copia de seguridad. Vigilancias: %1. Grupos: %2.</translation>
    </message>
    <message>
        <source>It is too large: it would unpack to more than %1.</source>
        <translation>Es demasiado grande: descomprimido ocuparía más de %1.</translation>
    </message>
    <message>
        <source>The saved history is already for this root and these filters.</source>
        <translation>El historial guardado ya es de esta raíz y estos filtros.</translation>
    </message>
    <message>
        <source>This watch has never known a file, so it needs no adopting. Just start it.</source>
        <translation>Esta vigilancia nunca conoció un archivo, así que no hay nada que trasladar. Basta con iniciarla.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>The history was kept. Known files: %1.</source>
        <translation>Se conservó el historial. Archivos conocidos: %1.</translation>
    </message>
    <message>
        <source>The history is kept for %1, with the filters that the watch has now.</source>
        <translation>Se conserva el historial de %1, con los filtros actuales de la vigilancia.</translation>
    </message>
    <message>
        <source>The history is carried over from %1 to %2.</source>
        <translation>El historial se traslada de %1 a %2.</translation>
    </message>
    <message>
        <source>Files that stay known: %1.</source>
        <translation>Archivos que siguen siendo conocidos: %1.</translation>
    </message>
    <message>
        <source>Stays known: %1</source>
        <translation>Sigue conocido: %1</translation>
    </message>
    <message>
        <source>Files that arrived meanwhile, and are processed: %1.</source>
        <translation>Archivos que llegaron entretanto y se procesan: %1.</translation>
    </message>
    <message>
        <source>Arrived meanwhile: %1</source>
        <translation>Llegó entretanto: %1</translation>
    </message>
    <message>
        <source>Files that only the new settings cover, and that are processed: %1.</source>
        <translation>Archivos que solo abarca la nueva configuración y que se procesan: %1.</translation>
    </message>
    <message>
        <source>Newly covered: %1</source>
        <translation>Ahora incluido: %1</translation>
    </message>
    <message>
        <source>Files that only the new settings cover, and that are passed over: %1.</source>
        <translation>Archivos que solo abarca la nueva configuración y que se omiten: %1.</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>Omitido: %1</translation>
    </message>
    <message>
        <source>Files that the new settings leave out, and that are forgotten with no event: %1.</source>
        <translation>Archivos que la nueva configuración deja fuera y que se olvidan sin evento: %1.</translation>
    </message>
    <message>
        <source>Forgotten: %1</source>
        <translation>Olvidado: %1</translation>
    </message>
    <message>
        <source>Known files that have changed, and come as MODIFIED: %1.</source>
        <translation>Archivos conocidos que cambiaron y llegan como MODIFIED: %1.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Modificado: %1</translation>
    </message>
    <message>
        <source>Known files that differ only in their dates, and are taken as the same: %1.</source>
        <translation>Archivos conocidos que solo difieren en la fecha y se toman como iguales: %1.</translation>
    </message>
    <message>
        <source>Other date: %1</source>
        <translation>Otra fecha: %1</translation>
    </message>
    <message>
        <source>Warning: known files that differ only in their dates: %1. They come as MODIFIED, unless you ignore the dates.</source>
        <translation>Advertencia: archivos conocidos que solo difieren en la fecha: %1. Llegan como MODIFIED, salvo que ignore las fechas.</translation>
    </message>
    <message>
        <source>Warning: known files that are missing there: %1. They count as deleted, unless they are back before the watch starts.</source>
        <translation>Advertencia: archivos conocidos que faltan allí: %1. Cuentan como eliminados, salvo que vuelvan antes de iniciar la vigilancia.</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Falta: %1</translation>
    </message>
    <message>
        <source>Warning: folders that cannot be read: %1, such as %2. Their files that are not known come as CREATED once they can be read.</source>
        <translation>Advertencia: carpetas que no se pueden leer: %1, como %2. Sus archivos no conocidos llegan como CREATED cuando se puedan leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the pattern %2</source>
        <translation>&quot;%1&quot; en el patrón %2</translation>
    </message>
    <message>
        <source>%1 exists and is not Hop&apos;s checkpoint of this watch. Choose another name.</source>
        <translation>%1 existe y no es el punto de control de Hop de esta vigilancia. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Hop takes one pattern of each kind. Set its syntax to REGEXP, include to &quot;%1&quot; and exclude to &quot;%2&quot;.</source>
        <translation>Hop admite un patrón de cada tipo. Ponga su sintaxis en REGEXP, la inclusión en &quot;%1&quot; y la exclusión en &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Undelivered events, which Hop will send: %1.</source>
        <translation>Eventos sin entregar, que enviará Hop: %1.</translation>
    </message>
    <message>
        <source>Warning: undelivered events whose file was moved away: %1. Move the files back for Hop to send them.</source>
        <translation>Advertencia: eventos sin entregar cuyo archivo se movió: %1. Devuelva los archivos a su sitio para que Hop los envíe.</translation>
    </message>
    <message>
        <source>Warning: files left out because their name is not UTF-8 or their date is before 1970: %1.</source>
        <translation>Advertencia: archivos omitidos porque su nombre no es UTF-8 o su fecha es anterior a 1970: %1.</translation>
    </message>
    <message>
        <source>Warning: Hop does not wait for markers, and sends those that match its filters as files.</source>
        <translation>Advertencia: Hop no espera a los marcadores y envía como archivos los que cumplen sus filtros.</translation>
    </message>
    <message>
        <source>Hop cannot express %1, so it would watch other files. Change the watch to do without it, use adopt, and export again.</source>
        <translation>Hop no puede expresar %1, así que vigilaría otros archivos. Cambie la vigilancia para prescindir de ello, use adopt y vuelva a exportar.</translation>
    </message>
    <message>
        <source>The checkpoint for Hop cannot be written (%1). Choose another place for it.</source>
        <translation>No se puede escribir el punto de control para Hop (%1). Elija otro lugar.</translation>
    </message>
    <message>
        <source>Warning: the watch is still running, so Hop will repeat what it delivers from now on.</source>
        <translation>Advertencia: la vigilancia sigue en marcha, así que Hop repetirá lo que entregue a partir de ahora.</translation>
    </message>
    <message>
        <source>It lacks the group &quot;%1&quot; and its other topics. To take those too, back up everything (backup --all).</source>
        <translation>Le faltan el grupo &quot;%1&quot; y sus otros temas. Para incluirlos, haga una copia de todo (backup --all).</translation>
    </message>
    <message>
        <source>%1 is not one of this watch&apos;s archives.</source>
        <translation>%1 no es uno de los archivos históricos de esta vigilancia.</translation>
    </message>
    <message>
        <source>An archive cannot be removed (%1). Check its permissions.</source>
        <translation>No se puede eliminar un archivo histórico (%1). Revise sus permisos.</translation>
    </message>
    <message>
        <source>Archives removed: %1.</source>
        <translation>Archivos históricos eliminados: %1.</translation>
    </message>
    <message>
        <source>The change did not finish (%1). Fix that, and try again.</source>
        <translation>El cambio no terminó (%1). Corríjalo e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Matching files that a step moved away, and that are redone from where they lie: %1.</source>
        <translation>Archivos coincidentes que un paso movió y que se rehacen desde donde están: %1.</translation>
    </message>
    <message>
        <source>Matching files that a step moved away: %1. They do not come again unless you redo them.</source>
        <translation>Archivos coincidentes que un paso movió: %1. No vuelven a llegar salvo que los rehaga.</translation>
    </message>
    <message>
        <source>Moved away: %1</source>
        <translation>Movido: %1</translation>
    </message>
    <message>
        <source>Moved files that are redone when the watch runs: %1.</source>
        <translation>Archivos movidos que se rehacen cuando la vigilancia esté en marcha: %1.</translation>
    </message>
    <message>
        <source>Warning: the backup was made for another root or other filters (%1). Before the watch can start, use adopt to keep that history, or change its settings to match.</source>
        <translation>Advertencia: la copia se hizo para otra raíz u otros filtros (%1). Para que la vigilancia se inicie, use adopt para conservar ese historial o ajuste su configuración.</translation>
    </message>
    <message>
        <source>Use adopt to keep its history, or change the setting back. A new id, or clearing the saved history, starts over without it.</source>
        <translation>Use adopt para conservar su historial, o revierta el ajuste. Un nuevo id, o borrar el historial guardado, empieza de cero sin él.</translation>
    </message>
    <message>
        <source>Undelivered events left for the next run: %1.</source>
        <translation>Eventos sin entregar que quedan para la próxima ejecución: %1.</translation>
    </message>
    <message>
        <source>%1 is busy and admits no more logins: %2. Check what else is logged in to this account.</source>
        <translation>%1 está ocupado y no admite más sesiones: %2. Compruebe qué más está conectado con esta cuenta.</translation>
    </message>
    <message>
        <source>%1 rejected the login (%2). Fix it with &quot;rclone config&quot;.</source>
        <translation>%1 rechazó el inicio de sesión (%2). Corríjalo con &quot;rclone config&quot;.</translation>
    </message>
    <message>
        <source>The FTP server lists %1 entries, a length at which some servers cut a listing short</source>
        <translation>El servidor FTP lista %1 entradas, una longitud a la que algunos servidores cortan el listado</translation>
    </message>
    <message>
        <source>It exists, but the server refuses to list it</source>
        <translation>Existe, pero el servidor se niega a listarla</translation>
    </message>
    <message>
        <source>rclone reported a move to %1, but the file is not there.</source>
        <translation>rclone informó de un traslado a %1, pero el archivo no está allí.</translation>
    </message>
    <message>
        <source>Its listing did not end within %1 (listing_timeout_ms)</source>
        <translation>Su listado no terminó en %1 (listing_timeout_ms)</translation>
    </message>
    <message>
        <source>Labels, such as a partner&apos;s name, by which watches are chosen together.</source>
        <translation>Etiquetas, como el nombre de un socio, con las que se eligen varias vigilancias a la vez.</translation>
    </message>
    <message>
        <source>Ready files are waiting, because maximum_undelivered (%1) is reached. Nothing is dropped. Fix the receiver, or retry or discard failed events.</source>
        <translation>Hay archivos listos en espera porque se alcanzó maximum_undelivered (%1). No se descarta nada. Repare el receptor, o reintente o descarte los eventos fallidos.</translation>
    </message>
    <message>
        <source>It waits for the marker &quot;%1&quot; (done_file), which is missing.</source>
        <translation>Espera al archivo marcador &quot;%1&quot; (done_file), que falta.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) is still being written.</source>
        <translation>Su marcador &quot;%1&quot; (done_file) todavía se está escribiendo.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) is older than the file. Write the marker again, or set marker_order = &quot;ANY&quot; if the sender writes it first.</source>
        <translation>Su marcador &quot;%1&quot; (done_file) es más antiguo que el archivo. Vuelva a escribir el marcador, o ponga marker_order = &quot;ANY&quot; si el remitente lo escribe primero.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) was used for an earlier file of this name. Write the marker again.</source>
        <translation>Su marcador &quot;%1&quot; (done_file) ya se usó para un archivo anterior con este nombre. Vuelva a escribir el marcador.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) was used for an earlier file of this name, and is older than this one. Write the marker again.</source>
        <translation>Su marcador &quot;%1&quot; (done_file) ya se usó para un archivo anterior con este nombre y es más antiguo que este. Vuelva a escribir el marcador.</translation>
    </message>
    <message>
        <source>It goes together with the other files of the marker &quot;%1&quot; (done_file), once none of them is still arriving.</source>
        <translation>Sale junto con los demás archivos del marcador &quot;%1&quot; (done_file), cuando ninguno siga llegando.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still open for writing after %2, and is reported as it is. To wait until it is closed, set wait_until_closed = &quot;ALWAYS&quot;.</source>
        <translation>&quot;%1&quot; sigue abierto para escritura después de %2 y se notifica tal como está. Para esperar a que se cierre, ponga wait_until_closed = &quot;ALWAYS&quot;.</translation>
    </message>
    <message>
        <source>A program has it open for writing. It will come when it has been closed (wait_until_closed).</source>
        <translation>Un programa lo tiene abierto para escritura. Llegará cuando se haya cerrado (wait_until_closed).</translation>
    </message>
    <message>
        <source>It waits for another %1 at most.</source>
        <translation>Espera como máximo %1 más.</translation>
    </message>
    <message>
        <source>The batch %1 of the group %2 has failed, and waits until the group&apos;s step is retried or discarded (--group). It failed in %3</source>
        <translation>El lote %1 del grupo %2 ha fallado y espera a que se reintente o se descarte el paso del grupo (--group). Falló en %3</translation>
    </message>
    <message>
        <source>The batch waits for &quot;%1&quot;, which is still arriving in the topic %2.</source>
        <translation>El lote espera a &quot;%1&quot;, que todavía está llegando al tema %2.</translation>
    </message>
    <message>
        <source>The command changes the file in place, as OCR does. That change belongs to the event, and gives no other.</source>
        <translation>El comando modifica el archivo en su sitio, como hace el OCR. Ese cambio pertenece al evento y no genera otro.</translation>
    </message>
    <message>
        <source>This step is not about one file. Remove this key.</source>
        <translation>Este paso no trata de un solo archivo. Quite esta clave.</translation>
    </message>
    <message>
        <source>%1 is no longer mounted, and a move from there is half done. Mount it again.</source>
        <translation>%1 ya no está montado y un movimiento desde allí está a medias. Vuelva a montarlo.</translation>
    </message>
    <message>
        <source>Until then the file is kept as %1.</source>
        <translation>Hasta entonces, el archivo se conserva como %1.</translation>
    </message>
    <message>
        <source>The file was gone when it was to be moved, so somebody else has taken it.</source>
        <translation>El archivo ya no estaba cuando iba a moverse, así que otro se lo ha llevado.</translation>
    </message>
    <message>
        <source>The step failed: %1. Fix that, then retry.</source>
        <translation>El paso falló: %1. Corríjalo y reintente.</translation>
    </message>
    <message>
        <source>The file has changed during step %1, %2 times in a row. If that command changes it on purpose, set edits_file = true on the step, then retry.</source>
        <translation>El archivo ha cambiado durante el paso %1, %2 veces seguidas. Si ese comando lo cambia a propósito, ponga edits_file = true en el paso y reintente.</translation>
    </message>
    <message>
        <source>A newer version of the file has come since.</source>
        <translation>Desde entonces ha llegado una versión más reciente del archivo.</translation>
    </message>
    <message>
        <source>A newer version of the file has come since, and has the event %1.</source>
        <translation>Desde entonces ha llegado una versión más reciente del archivo, con el evento %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: the event %2 is superseded. %3</source>
        <translation>&quot;%1&quot;: el evento %2 queda reemplazado. %3</translation>
    </message>
    <message>
        <source>The move of &quot;%1&quot; is half done, and is undone at the next start: %2</source>
        <translation>El movimiento de &quot;%1&quot; está a medias y se deshará en el próximo inicio: %2</translation>
    </message>
    <message>
        <source>An earlier step has taken the file, so there was nothing to move.</source>
        <translation>Un paso anterior se ha llevado el archivo, así que no había nada que mover.</translation>
    </message>
    <message>
        <source>It was not moved to failed_dir, because it is being changed.</source>
        <translation>No se movió a failed_dir porque se está modificando.</translation>
    </message>
    <message>
        <source>The step failed.</source>
        <translation>El paso falló.</translation>
    </message>
    <message>
        <source>Gave up on &quot;%1&quot; (event %2): %3</source>
        <translation>Se desistió de &quot;%1&quot; (evento %2): %3</translation>
    </message>
    <message>
        <source>The step to %1 has not answered for over %2 (timeout_ms), and cannot be ended. Check that disk or share; nothing is lost.</source>
        <translation>El paso hacia %1 lleva más de %2 sin responder (timeout_ms) y no se puede terminar. Compruebe ese disco o recurso compartido; no se pierde nada.</translation>
    </message>
    <message>
        <source>%1 is no longer mounted, so nothing is written there. Mount it again, or use retry to accept it as it is.</source>
        <translation>%1 ya no está montado, así que no se escribe nada allí. Vuelva a montarlo o use retry para aceptarlo tal como está.</translation>
    </message>
    <message>
        <source>A program has it open for writing, so its next step waits until it is closed.</source>
        <translation>Un programa lo tiene abierto para escritura, así que su siguiente paso espera a que se cierre.</translation>
    </message>
    <message>
        <source>It is not there, so its next step waits until it is back or is known to be deleted. Check that its folder is mounted.</source>
        <translation>No está, así que su siguiente paso espera a que vuelva o se confirme su eliminación. Compruebe que su carpeta esté montada.</translation>
    </message>
    <message>
        <source>It has changed since its event, so its next step waits until it is ready again.</source>
        <translation>Ha cambiado desde su evento, así que su siguiente paso espera a que vuelva a estar listo.</translation>
    </message>
    <message>
        <source>Its %1 event ended early. %2</source>
        <translation>Su evento %1 terminó antes de tiempo. %2</translation>
    </message>
    <message>
        <source>The file is being changed. Try again when it is complete.</source>
        <translation>El archivo se está modificando. Inténtelo de nuevo cuando esté completo.</translation>
    </message>
    <message>
        <source>sudo by %1</source>
        <translation>sudo de %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>%1 asks for a scan: %2</source>
        <translation>%1 pide una exploración: %2</translation>
    </message>
    <message>
        <source>Its %1 event was delivered at %2.</source>
        <translation>Su evento %1 se entregó el %2.</translation>
    </message>
    <message>
        <source>Its %1 event of %2 was delivered.</source>
        <translation>Su evento %1 del %2 se entregó.</translation>
    </message>
    <message>
        <source>Use redo to send the file again.</source>
        <translation>Use redo para enviar el archivo de nuevo.</translation>
    </message>
    <message>
        <source>Something has since moved or removed it; it was found gone at %1.</source>
        <translation>Desde entonces algo lo ha movido o eliminado; su ausencia se detectó el %1.</translation>
    </message>
    <message>
        <source>Something has since moved or removed it.</source>
        <translation>Desde entonces algo lo ha movido o eliminado.</translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust for TLS. A webhook trusts only these; NATS trusts the system&apos;s too.</source>
        <translation>Un archivo PEM con las autoridades de confianza para TLS. Un webhook solo confía en ellas; NATS también en las del sistema.</translation>
    </message>
    <message>
        <source>%1 rejected the login: the password or token is wrong. Check secret.</source>
        <translation>%1 rechazó el inicio de sesión: la contraseña o el token es incorrecto. Revise secret.</translation>
    </message>
    <message>
        <source>No stream at %1 acknowledged the event. Check that one takes its subject.</source>
        <translation>Ningún flujo de %1 confirmó el evento. Compruebe que alguno acepta su asunto.</translation>
    </message>
    <message>
        <source>Known files are missing from a listing that may be cut: %1, such as &quot;%2&quot;. %3. Their deletion is held until a listing of another length shows it, or you approve it.</source>
        <translation>Faltan archivos conocidos en un listado que puede estar cortado: %1, como &quot;%2&quot;. %3. Su eliminación queda retenida hasta que la muestre un listado de otra longitud o usted la apruebe.</translation>
    </message>
    <message>
        <source>The times of %1 files moved by %2 while their sizes stayed the same. That is taken for a change of the server&apos;s time zone, and gives no events.</source>
        <translation>Las horas de %1 archivos se desplazaron %2 sin que cambiara su tamaño. Se toma como un cambio de zona horaria del servidor y no genera eventos.</translation>
    </message>
    <message>
        <source>The path &quot;%1…&quot; is too long. A path may have 4096 bytes and 1024 components.</source>
        <translation>La ruta «%1…» es demasiado larga. Una ruta puede tener 4096 bytes y 1024 componentes.</translation>
    </message>
    <message>
        <source>%1 does not answer, so it was not checked. Check the mount that holds it.</source>
        <translation>%1 no responde, así que no se comprobó. Revise el montaje que lo contiene.</translation>
    </message>
    <message>
        <source>That is too much for one request. Stop its process, and ask again.</source>
        <translation>Es demasiado para una sola petición. Detenga su proceso y vuelva a pedirlo.</translation>
    </message>
    <message>
        <source>No further thread can be started. Raise the limit on tasks (ulimit -u, TasksMax) or on address space (ulimit -v, LimitAS), or run fewer watches in one process.</source>
        <translation>No se puede iniciar otro hilo. Aumente el límite de tareas (ulimit -u, TasksMax) o de espacio de direcciones (ulimit -v, LimitAS), o ejecute menos vigilancias en un proceso.</translation>
    </message>
    <message>
        <source>The saved state cannot be opened: %1. Raise that limit.</source>
        <translation>No se puede abrir el estado guardado: %1. Aumente ese límite.</translation>
    </message>
    <message>
        <source>The state folder %1 does not answer. Check the mount that holds it.</source>
        <translation>La carpeta de estado %1 no responde. Revise el montaje que la contiene.</translation>
    </message>
    <message>
        <source>%1 alerts wait for one step, so the oldest are being dropped. Check its receiver. The log has them all.</source>
        <translation>%1 alertas esperan a un paso, por lo que se descartan las más antiguas. Revise su receptor. El registro las contiene todas.</translation>
    </message>
    <message>
        <source>Alerts that were dropped: %1.</source>
        <translation>Alertas descartadas: %1.</translation>
    </message>
    <message>
        <source>In this order: stop, adopt, reload, start.</source>
        <translation>En este orden: stop, adopt, reload, start.</translation>
    </message>
    <message>
        <source>The limit of %1 open files leaves no room to run it. Raise that limit (ulimit -n, LimitNOFILE) to at least %2.</source>
        <translation>El límite de %1 archivos abiertos no permite ejecutarla. Auméntelo (ulimit -n, LimitNOFILE) al menos a %2.</translation>
    </message>
    <message>
        <source>Other processes cannot reach it: %1.</source>
        <translation>Otros procesos no pueden acceder a ella: %1.</translation>
    </message>
    <message>
        <source>Not reloaded; the watches go on as they were.</source>
        <translation>No se recargó; las vigilancias siguen como estaban.</translation>
    </message>
    <message>
        <source>Read the configuration again.</source>
        <translation>Se ha vuelto a leer la configuración.</translation>
    </message>
    <message>
        <source>The window cannot find this service: %1. Set state_dir in [defaults] to a folder that it may write.</source>
        <translation>La ventana no puede encontrar este servicio: %1. Asigne a state_dir en [defaults] una carpeta en la que pueda escribir.</translation>
    </message>
    <message>
        <source>It has not stopped in time, and is left as it is. Nothing that it recorded is lost. Check whether one of its folders is on a mount that hangs.</source>
        <translation>No se detuvo a tiempo y se deja como está. No se pierde nada de lo registrado. Compruebe si alguna de sus carpetas está en un montaje bloqueado.</translation>
    </message>
    <message>
        <source>No watch has the tag &quot;%1&quot;.</source>
        <translation>Ninguna vigilancia tiene la etiqueta &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>None of these has one of the tags, so this step never runs. Remove one of the two keys.</source>
        <translation>Ninguna de ellas tiene una de las etiquetas, así que este paso nunca se ejecuta. Quite una de las dos claves.</translation>
    </message>
    <message>
        <source>Say when the files are due: set by, such as &quot;07:30&quot;, or every, such as &quot;1h&quot;.</source>
        <translation>Indique cuándo vencen los archivos: con by, como &quot;07:30&quot;, o con every, como &quot;1h&quot;.</translation>
    </message>
    <message>
        <source>This goes with every, not with by. Remove it.</source>
        <translation>Esto va con every, no con by. Quítelo.</translation>
    </message>
    <message>
        <source>A deadline has either by or every. Remove one of them.</source>
        <translation>Un plazo tiene by o every. Quite uno de los dos.</translation>
    </message>
    <message>
        <source>A period lasts from a second to a day. Write it like &quot;15m&quot; or &quot;1h&quot;.</source>
        <translation>Un periodo dura de un segundo a un día. Escríbalo como &quot;15m&quot; o &quot;1h&quot;.</translation>
    </message>
    <message>
        <source>Periods are counted from midnight, and none of them fits between from and until. Shorten the period, or widen those.</source>
        <translation>Los periodos se cuentan desde medianoche y ninguno cabe entre from y until. Acorte el periodo o amplíe esos límites.</translation>
    </message>
    <message>
        <source>There is no day 0. The first is 1, and the last is -1.</source>
        <translation>No existe el día 0. El primero es 1 y el último es -1.</translation>
    </message>
    <message>
        <source>It only changes how day_of_month counts. To leave out weekends, set days.</source>
        <translation>Solo cambia cómo cuenta day_of_month. Para omitir los fines de semana, defina days.</translation>
    </message>
    <message>
        <source>Weekends count too, since days is not set. Set it to the working days.</source>
        <translation>Los fines de semana también cuentan, pues days no está definido. Indique los días laborables.</translation>
    </message>
    <message>
        <source>No month has that many business days. Choose a lower number, or -1.</source>
        <translation>Ningún mes tiene tantos días laborables. Elija un número menor o -1.</translation>
    </message>
    <message>
        <source>The dates that a pattern can hold are written like {due:%Y%m%d} and {previous_business_day:%Y%m%d}.</source>
        <translation>Las fechas de un patrón se escriben como {due:%Y%m%d} y {previous_business_day:%Y%m%d}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a span of time. Write it like &quot;02:00-03:00&quot; or &quot;SAT 22:00-SUN 06:00&quot;.</source>
        <translation>&quot;%1&quot; no es un intervalo de tiempo. Escríbalo como &quot;02:00-03:00&quot; o &quot;SAT 22:00-SUN 06:00&quot;.</translation>
    </message>
    <message>
        <source>Line %1 of %2, &quot;%3&quot;, has no valid date. Write it like 2026-12-25.</source>
        <translation>La línea %1 de %2, &quot;%3&quot;, no tiene una fecha válida. Escríbala como 2026-12-25.</translation>
    </message>
    <message>
        <source>It is not a text file. Save it as CSV or iCalendar.</source>
        <translation>No es un archivo de texto. Guárdelo como CSV o iCalendar.</translation>
    </message>
    <message>
        <source>Line %1 of %2, &quot;%3&quot;, is ambiguous: the file does not show whether the day or the month comes first. Write it like 2026-12-25.</source>
        <translation>La línea %1 de %2, &quot;%3&quot;, es ambigua: el archivo no muestra si va primero el día o el mes. Escríbala como 2026-12-25.</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; is not a whole day with a valid date. Make it an all-day event, or remove it.</source>
        <translation>El evento &quot;%1&quot; no es un día completo con fecha válida. Conviértalo en evento de todo el día o quítelo.</translation>
    </message>
    <message>
        <source>Its events cover more than %1 days. Export only the holidays.</source>
        <translation>Sus eventos abarcan más de %1 días. Exporte solo los festivos.</translation>
    </message>
    <message>
        <source>It is not a complete iCalendar file. Export it again.</source>
        <translation>No es un archivo iCalendar completo. Expórtelo de nuevo.</translation>
    </message>
    <message>
        <source>A login needs both user and secret. Set both, or neither.</source>
        <translation>Un inicio de sesión necesita user y secret. Defina ambos o ninguno.</translation>
    </message>
    <message>
        <source>With NONE, the password is sent in the clear. Choose STARTTLS or TLS.</source>
        <translation>Con NONE, la contraseña se envía sin cifrar. Elija STARTTLS o TLS.</translation>
    </message>
    <message>
        <source>With NONE, nothing is encrypted. Choose STARTTLS or TLS, or remove this key.</source>
        <translation>Con NONE no se cifra nada. Elija STARTTLS o TLS, o quite esta clave.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses this connection. Change or remove that first.</source>
        <translation>&quot;%1&quot; usa esta conexión. Cámbielo o quítelo primero.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one e-mail address. Write it like operations@example.com.</source>
        <translation>&quot;%1&quot; no es una sola dirección de correo. Escríbala como operations@example.com.</translation>
    </message>
    <message>
        <source>The time zone of its pauses and deadlines, such as Europe/Berlin. By default, the system&apos;s.</source>
        <translation>La zona horaria de sus pausas y plazos, como Europe/Berlin. Por defecto, la del sistema.</translation>
    </message>
    <message>
        <source>Times at which no step starts, such as 02:00-03:00 or SAT 22:00-SUN 06:00. Files are still recorded.</source>
        <translation>Horas en las que no empieza ningún paso, como 02:00-03:00 o SAT 22:00-SUN 06:00. Los archivos se siguen registrando.</translation>
    </message>
    <message>
        <source>How long the step may take: by default 10 minutes, 30 seconds for webhook and nats, or a minute for a mail with no attachment.</source>
        <translation>Cuánto puede durar el paso: por defecto 10 minutos, 30 segundos para webhook y nats, o un minuto para un correo sin adjunto.</translation>
    </message>
    <message>
        <source>JSON to send in place of the usual. Each {field} in it is filled in and escaped.</source>
        <translation>JSON que se envía en lugar del habitual. Cada {field} se rellena y se escapa.</translation>
    </message>
    <message>
        <source>The addresses that get the mail.</source>
        <translation>Las direcciones que reciben el correo.</translation>
    </message>
    <message>
        <source>The mail&apos;s subject, or the NATS subject to publish to. NATS needs one, and a JetStream stream that covers it.</source>
        <translation>El asunto del correo, o el subject de NATS en el que se publica. NATS necesita uno, y un stream de JetStream que lo cubra.</translation>
    </message>
    <message>
        <source>Attaches the file, if it has at most 20 MiB.</source>
        <translation>Adjunta el archivo si tiene como máximo 20 MiB.</translation>
    </message>
    <message>
        <source>In place of by: a period such as 1h or 15m, counted from midnight. Each period needs its own files.</source>
        <translation>En lugar de by: un periodo como 1h o 15m, contado desde medianoche. Cada periodo necesita sus propios archivos.</translation>
    </message>
    <message>
        <source>When the count starts, or the first period. By default at midnight. A time later than by or until is on the day before.</source>
        <translation>Cuándo empieza el recuento o el primer periodo. Por defecto a medianoche. Una hora posterior a by o until es del día anterior.</translation>
    </message>
    <message>
        <source>With every: when the last period ends. By default at midnight.</source>
        <translation>Con every: cuándo termina el último periodo. Por defecto a medianoche.</translation>
    </message>
    <message>
        <source>With every: how long after the end of a period its files are still on time.</source>
        <translation>Con every: cuánto tiempo tras el fin de un periodo sus archivos siguen siendo puntuales.</translation>
    </message>
    <message>
        <source>The days of the month on which they are due. -1 is the last day.</source>
        <translation>Los días del mes en que vencen. -1 es el último día.</translation>
    </message>
    <message>
        <source>Makes day_of_month count only the days that days and the holidays allow.</source>
        <translation>Hace que day_of_month cuente solo los días que permiten days y los festivos.</translation>
    </message>
    <message>
        <source>The time zone, such as Europe/Berlin. By default, the watch&apos;s.</source>
        <translation>La zona horaria, como Europe/Berlin. Por defecto, la de la vigilancia.</translation>
    </message>
    <message>
        <source>The days on which nothing is due: an iCalendar file, or a list with a date such as 2026-12-25 in each row.</source>
        <translation>Los días en que no vence nada: un archivo iCalendar o una lista con una fecha como 2026-12-25 en cada fila.</translation>
    </message>
    <message>
        <source>Counts only files whose name matches, in the watch&apos;s pattern syntax. {due:%Y%m%d} stands for the due day, and {previous_business_day:%Y%m%d} for the one before it.</source>
        <translation>Cuenta solo los archivos cuyo nombre coincide, en la sintaxis de la vigilancia. {due:%Y%m%d} es el día de vencimiento y {previous_business_day:%Y%m%d} el día laborable anterior.</translation>
    </message>
    <message>
        <source>How many files are due.</source>
        <translation>Cuántos archivos se esperan.</translation>
    </message>
    <message>
        <source>Raises DUE_SOON this long before the deadline, if files are still missing.</source>
        <translation>Lanza DUE_SOON con esta antelación si aún faltan archivos.</translation>
    </message>
    <message>
        <source>Only the alerts of these watches and groups. Empty means all.</source>
        <translation>Solo las alertas de estas vigilancias y grupos. Vacío significa todas.</translation>
    </message>
    <message>
        <source>Only the alerts of watches with one of these tags. Empty means all.</source>
        <translation>Solo las alertas de vigilancias con una de estas etiquetas. Vacío significa todas.</translation>
    </message>
    <message>
        <source>Only these kinds of alert. Empty means all.</source>
        <translation>Solo estos tipos de alerta. Vacío significa todos.</translation>
    </message>
    <message>
        <source>Repeats an open alert this often until it is acknowledged, and tells of further failed files.</source>
        <translation>Repite una alerta abierta con esta frecuencia hasta que se reconoce, y avisa de otros archivos fallidos.</translation>
    </message>
    <message>
        <source>The address of an outside monitor. It is called while every enabled watch is watching.</source>
        <translation>La dirección de un monitor externo. Se llama mientras todas las vigilancias activadas están vigilando.</translation>
    </message>
    <message>
        <source>The time between two calls.</source>
        <translation>El tiempo entre dos llamadas.</translation>
    </message>
    <message>
        <source>The name by which watches and steps refer to this connection.</source>
        <translation>El nombre con el que vigilancias y pasos se refieren a esta conexión.</translation>
    </message>
    <message>
        <source>SFTP is built in. The installed rclone brings S3, FTP, SMB, WebDAV, Azure and Google storage. SMTP sends mail.</source>
        <translation>SFTP está integrado. El rclone instalado aporta S3, FTP, SMB, WebDAV, Azure y Google Storage. SMTP envía correo.</translation>
    </message>
    <message>
        <source>The server&apos;s port: by default 22 for SFTP, and 587 for mail. Mail with TLS mostly needs 465.</source>
        <translation>El puerto del servidor: por defecto 22 para SFTP y 587 para correo. El correo con TLS suele necesitar 465.</translation>
    </message>
    <message>
        <source>The account on the server. With none, SFTP uses your own user name, and mail is sent without a login.</source>
        <translation>La cuenta en el servidor. Sin ella, SFTP usa su nombre de usuario y el correo se envía sin iniciar sesión.</translation>
    </message>
    <message>
        <source>The address that mail is sent from.</source>
        <translation>La dirección desde la que se envía el correo.</translation>
    </message>
    <message>
        <source>With STARTTLS, a server that does not offer it gets nothing. TLS encrypts from the start. NONE sends everything in the clear.</source>
        <translation>Con STARTTLS, un servidor que no lo ofrece no recibe nada. TLS cifra desde el principio. NONE envía todo sin cifrar.</translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust for TLS, in place of the system&apos;s.</source>
        <translation>Un archivo PEM con las autoridades de confianza para TLS, en lugar de las del sistema.</translation>
    </message>
    <message>
        <source>This step is not about one file. Choose command, webhook or email.</source>
        <translation>Este paso no trata de un solo archivo. Elija command, webhook o email.</translation>
    </message>
    <message>
        <source>This is not a mail server. Name a [[connection]] of type &quot;smtp&quot;.</source>
        <translation>Esto no es un servidor de correo. Indique una [[connection]] de tipo &quot;smtp&quot;.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1. Write it like {&quot;text&quot;: &quot;{watch}&quot;}, with each field inside double quotes.</source>
        <translation>Esto no es JSON válido: %1. Escríbalo como {&quot;text&quot;: &quot;{watch}&quot;}, con cada campo entre comillas dobles.</translation>
    </message>
    <message>
        <source>A mail server has no folders. Name a connection of another type.</source>
        <translation>Un servidor de correo no tiene carpetas. Indique una conexión de otro tipo.</translation>
    </message>
    <message>
        <source>The file is larger than the 20 MiB that can be attached. Turn attach off, or discard this event.</source>
        <translation>El archivo supera los 20 MiB que se pueden adjuntar. Desactive attach o descarte este evento.</translation>
    </message>
    <message>
        <source>%1 does not offer STARTTLS, so nothing was sent to it. Check the port and security.</source>
        <translation>%1 no ofrece STARTTLS, así que no se le envió nada. Revise port y security.</translation>
    </message>
    <message>
        <source>%1 rejected the login. Check user and secret.</source>
        <translation>%1 rechazó el inicio de sesión. Revise user y secret.</translation>
    </message>
    <message>
        <source>%1 refused the mail with code %2. Check from and recipients.</source>
        <translation>%1 rechazó el correo con el código %2. Revise from y recipients.</translation>
    </message>
    <message>
        <source>%1 takes no mail for now (code %2). Check the mail server.</source>
        <translation>%1 no acepta correo por ahora (código %2). Revise el servidor de correo.</translation>
    </message>
    <message>
        <source>Watch: %1
Alert: %2
Since: %3
Machine: %4</source>
        <translation>Vigilancia: %1
Alerta: %2
Desde: %3
Equipo: %4</translation>
    </message>
    <message>
        <source>%1: over: %2</source>
        <translation>%1: resuelto: %2</translation>
    </message>
    <message>
        <source>This ended at %1. Nothing needs to be done.

It said: %2</source>
        <translation>Esto terminó el %1. No hay que hacer nada.

Decía: %2</translation>
    </message>
    <message>
        <source>%1: still open: %2</source>
        <translation>%1: sigue abierta: %2</translation>
    </message>
    <message>
        <source>To stop these reminders, acknowledge the alert in the window, or with &quot;watchpost-cli acknowledge&quot;.</source>
        <translation>Para detener estos recordatorios, reconozca la alerta en la ventana o con &quot;watchpost-cli acknowledge&quot;.</translation>
    </message>
    <message>
        <source>A batch begins</source>
        <translation>Empieza un lote</translation>
    </message>
    <message>
        <source>A batch is delivered</source>
        <translation>Se ha entregado un lote</translation>
    </message>
    <message>
        <source>A batch has failed</source>
        <translation>Ha fallado un lote</translation>
    </message>
    <message>
        <source>Group: %1
Batch: %2
Machine: %3</source>
        <translation>Grupo: %1
Lote: %2
Equipo: %3</translation>
    </message>
    <message>
        <source>%1 was deleted</source>
        <translation>%1 se ha eliminado</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 ha cambiado</translation>
    </message>
    <message>
        <source>%1 has arrived</source>
        <translation>%1 ha llegado</translation>
    </message>
    <message>
        <source>Watch: %1
File: %2
Size: %3
Seen: %4
Machine: %5</source>
        <translation>Vigilancia: %1
Archivo: %2
Tamaño: %3
Visto: %4
Equipo: %5</translation>
    </message>
    <message>
        <source>Files are late</source>
        <translation>Hay archivos con retraso</translation>
    </message>
    <message>
        <source>Too many files are undelivered</source>
        <translation>Hay demasiados archivos sin entregar</translation>
    </message>
    <message>
        <source>The folder cannot be reached</source>
        <translation>No se puede acceder a la carpeta</translation>
    </message>
    <message>
        <source>The watch has failed</source>
        <translation>La vigilancia ha fallado</translation>
    </message>
    <message>
        <source>Changes are noticed more slowly</source>
        <translation>Los cambios se detectan más despacio</translation>
    </message>
    <message>
        <source>Some files cannot be read</source>
        <translation>Algunos archivos no se pueden leer</translation>
    </message>
    <message>
        <source>Deletions wait for approval</source>
        <translation>Hay eliminaciones pendientes de aprobación</translation>
    </message>
    <message>
        <source>A delivery has failed</source>
        <translation>Ha fallado una entrega</translation>
    </message>
    <message>
        <source>The receiver is down</source>
        <translation>El receptor no responde</translation>
    </message>
    <message>
        <source>A batch is waiting</source>
        <translation>Un lote está esperando</translation>
    </message>
    <message>
        <source>No files are arriving</source>
        <translation>No llegan archivos</translation>
    </message>
    <message>
        <source>A file is dated in the future</source>
        <translation>Un archivo tiene fecha futura</translation>
    </message>
    <message>
        <source>An operation is slow</source>
        <translation>Una operación es lenta</translation>
    </message>
    <message>
        <source>A file has waited too long</source>
        <translation>Un archivo ha esperado demasiado</translation>
    </message>
    <message>
        <source>Files are due soon</source>
        <translation>Pronto vence el plazo de unos archivos</translation>
    </message>
    <message>
        <source>Something needs attention</source>
        <translation>Algo requiere atención</translation>
    </message>
    <message>
        <source>The state folder %1 of &quot;%2&quot; is inside this watched folder. Its databases are passed over, but its other files give events. Move it, or add it to exclude_folders.</source>
        <translation>La carpeta de estado %1 de &quot;%2&quot; está dentro de esta carpeta vigilada. Sus bases de datos se omiten, pero sus demás archivos generan eventos. Muévala o añádala a exclude_folders.</translation>
    </message>
    <message>
        <source>It is the database of another watch or group, which would lose its locks if it were opened.</source>
        <translation>Es la base de datos de otra vigilancia o grupo, que perdería sus bloqueos si se abriera.</translation>
    </message>
    <message>
        <source>It is a sidecar (sidecars), so it gives no event, and travels with its file.</source>
        <translation>Es un archivo acompañante (sidecars), así que no genera ningún evento y viaja con su archivo.</translation>
    </message>
    <message>
        <source>A regular expression that is searched in the path below the root. Each named capture, such as (?&lt;day&gt;\d{8}), becomes a field for the steps.</source>
        <translation>Una expresión regular que se busca en la ruta bajo la raíz. Cada captura con nombre, como (?&lt;day&gt;\d{8}), se convierte en un campo para los pasos.</translation>
    </message>
    <message>
        <source>Companion files, such as {short_filename}.sha256. They give no events, and are downloaded, moved and deleted with their file.</source>
        <translation>Archivos acompañantes, como {short_filename}.sha256. No generan eventos y se descargan, mueven y eliminan con su archivo.</translation>
    </message>
    <message>
        <source>Removes the folders that a move or a deletion of this watch has emptied, never the root.</source>
        <translation>Elimina las carpetas que un movimiento o una eliminación de esta vigilancia ha vaciado, nunca la raíz.</translation>
    </message>
    <message>
        <source>The events that it runs for. By default all, but a step that needs the file skips DELETED.</source>
        <translation>Los eventos para los que se ejecuta. Por omisión todos, pero un paso que necesita el archivo omite DELETED.</translation>
    </message>
    <message>
        <source>The step runs only for files whose name matches one of these patterns.</source>
        <translation>El paso solo se ejecuta para archivos cuyo nombre coincide con uno de estos patrones.</translation>
    </message>
    <message>
        <source>The step does not run for files whose name matches one of these patterns.</source>
        <translation>El paso no se ejecuta para archivos cuyo nombre coincide con uno de estos patrones.</translation>
    </message>
    <message>
        <source>If this step runs, the event ends with it, as delivered.</source>
        <translation>Si este paso se ejecuta, el evento termina con él, como entregado.</translation>
    </message>
    <message>
        <source>The name of a [[limit]], which bounds how many such steps run at a time across all watches.</source>
        <translation>El nombre de un [[limit]], que limita cuántos pasos así se ejecutan a la vez entre todas las vigilancias.</translation>
    </message>
    <message>
        <source>Runs the step for each file of the working folder whose name matches one of these patterns, in name order.</source>
        <translation>Ejecuta el paso para cada archivo de la carpeta de trabajo cuyo nombre coincide con uno de estos patrones, por orden de nombre.</translation>
    </message>
    <message>
        <source>The file that the command makes. It writes to {output}, which gets this name on success and becomes the working file.</source>
        <translation>El archivo que crea el comando. Escribe en {output}, que recibe este nombre si todo va bien y pasa a ser el archivo de trabajo.</translation>
    </message>
    <message>
        <source>The name of the connection to use. An upload uses the watch&apos;s own by default.</source>
        <translation>El nombre de la conexión que se usa. Una subida usa por omisión la de la vigilancia.</translation>
    </message>
    <message>
        <source>What an upload sends in place of the working file, or a mail&apos;s text. By default a mail says what happened, to which watch, when, and what to do.</source>
        <translation>Lo que una subida envía en lugar del archivo de trabajo, o el texto de un correo. Por omisión, un correo dice qué pasó, en qué vigilancia, cuándo y qué hacer.</translation>
    </message>
    <message>
        <source>The destination folder, created as needed.</source>
        <translation>La carpeta de destino, que se crea si hace falta.</translation>
    </message>
    <message>
        <source>The name below the destination folder, in place of the path below the root.</source>
        <translation>El nombre bajo la carpeta de destino, en lugar de la ruta bajo la raíz.</translation>
    </message>
    <message>
        <source>What happens when that name is taken: the file gets a number, replaces the other, or fails.</source>
        <translation>Qué pasa si ese nombre está ocupado: el archivo recibe un número, reemplaza al otro o falla.</translation>
    </message>
    <message>
        <source>SOURCE is the watched file. LOCAL is the working file, which the latest download, unpack or command made.</source>
        <translation>SOURCE es el archivo vigilado. LOCAL es el archivo de trabajo, creado por la última descarga, descompresión o comando.</translation>
    </message>
    <message>
        <source>Removes the files that this step put there after so many days, if they are unchanged. Nothing else is touched.</source>
        <translation>Elimina tras tantos días los archivos que este paso dejó allí, si no han cambiado. No se toca nada más.</translation>
    </message>
    <message>
        <source>Sends the file under a hidden name, and renames it once it is complete. Turn it off for a server that forbids renames.</source>
        <translation>Envía el archivo con un nombre oculto y lo renombra cuando está completo. Desactívelo si el servidor prohíbe renombrar.</translation>
    </message>
    <message>
        <source>How long a file&apos;s content is remembered.</source>
        <translation>Cuánto tiempo se recuerda el contenido de un archivo.</translation>
    </message>
    <message>
        <source>What is compared with the last 20 files that passed.</source>
        <translation>Qué se compara con los últimos 20 archivos que pasaron.</translation>
    </message>
    <message>
        <source>The name by which steps refer to this limit.</source>
        <translation>El nombre con el que los pasos se refieren a este límite.</translation>
    </message>
    <message>
        <source>How many of those steps may run at a time. The others wait their turn.</source>
        <translation>Cuántos de esos pasos pueden ejecutarse a la vez. Los demás esperan su turno.</translation>
    </message>
    <message>
        <source>There is no working folder yet. Put an unpack step before this one.</source>
        <translation>Aún no hay carpeta de trabajo. Ponga un paso unpack antes de este.</translation>
    </message>
    <message>
        <source>No [[limit]] is named &quot;%1&quot;.</source>
        <translation>Ningún [[limit]] se llama &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Another limit is named &quot;%1&quot;. Choose another name.</source>
        <translation>Otro límite se llama &quot;%1&quot;. Elija otro nombre.</translation>
    </message>
    <message>
        <source>A step that runs for each file cannot make the next working file. Remove one of the two keys.</source>
        <translation>Un paso que se ejecuta para cada archivo no puede crear el siguiente archivo de trabajo. Quite una de las dos claves.</translation>
    </message>
    <message>
        <source>The command must write to {output}, which it is not given. Add it to the arguments.</source>
        <translation>El comando debe escribir en {output}, pero no lo recibe. Añádalo a los argumentos.</translation>
    </message>
    <message>
        <source>This is a name below the folder &quot;to&quot;. Write it like &quot;{date:%Y}/{short_filename}&quot;, with no &quot;..&quot; and no &quot;/&quot; at either end.</source>
        <translation>Es un nombre bajo la carpeta &quot;to&quot;. Escríbalo como &quot;{date:%Y}/{short_filename}&quot;, sin &quot;..&quot; y sin &quot;/&quot; en los extremos.</translation>
    </message>
    <message>
        <source>Only files on this machine can be removed after a time. Remove this key.</source>
        <translation>Solo los archivos de esta máquina pueden eliminarse pasado un tiempo. Quite esta clave.</translation>
    </message>
    <message>
        <source>for_each goes through the working folder. Choose LOCAL, or remove this key.</source>
        <translation>for_each recorre la carpeta de trabajo. Elija LOCAL o quite esta clave.</translation>
    </message>
    <message>
        <source>for_each sends the files of the working folder. Remove one of the two keys.</source>
        <translation>for_each envía los archivos de la carpeta de trabajo. Quite una de las dos claves.</translation>
    </message>
    <message>
        <source>This step needs a connection. Name one.</source>
        <translation>Este paso necesita una conexión. Indique una.</translation>
    </message>
    <message>
        <source>This is a mail server, which takes no files. Name another connection.</source>
        <translation>Es un servidor de correo, que no acepta archivos. Indique otra conexión.</translation>
    </message>
    <message>
        <source>Write a path on the connection&apos;s server, such as /outbox, and no URI.</source>
        <translation>Escriba una ruta del servidor de la conexión, como /outbox, y no una URI.</translation>
    </message>
    <message>
        <source>There is a field named &quot;%1&quot; already. Give the capture another name.</source>
        <translation>Ya hay un campo llamado &quot;%1&quot;. Dé otro nombre a la captura.</translation>
    </message>
    <message>
        <source>It has no named capture. Write it like &apos;PAY_(?&lt;day&gt;\d{8})&apos;.</source>
        <translation>No tiene ninguna captura con nombre. Escríbala como &apos;PAY_(?&lt;day&gt;\d{8})&apos;.</translation>
    </message>
    <message>
        <source>A sidecar is one name beside the file. Write it like &quot;{short_filename}.sha256&quot; or &quot;{stem}.xml&quot;.</source>
        <translation>Un archivo acompañante es un nombre junto al archivo. Escríbalo como &quot;{short_filename}.sha256&quot; o &quot;{stem}.xml&quot;.</translation>
    </message>
    <message>
        <source>%1 succeeded, but wrote nothing to {output}. Check its arguments.</source>
        <translation>%1 terminó bien, pero no escribió nada en {output}. Compruebe sus argumentos.</translation>
    </message>
    <message>
        <source>This system&apos;s OpenSSL does not allow %1.</source>
        <translation>El OpenSSL de este sistema no permite %1.</translation>
    </message>
    <message>
        <source>For this file, &quot;as&quot; gives &quot;%1&quot;, which is no name below %2. Check the fields that it uses.</source>
        <translation>Para este archivo, &quot;as&quot; da &quot;%1&quot;, que no es un nombre bajo %2. Compruebe los campos que usa.</translation>
    </message>
    <message>
        <source>%1 exists already, and if_exists is FAIL. Remove it and retry, or discard the event.</source>
        <translation>%1 ya existe e if_exists es FAIL. Elimínelo y reintente, o descarte el evento.</translation>
    </message>
    <message>
        <source>The working file %1 is no longer there. Put it back and retry, or use redo.</source>
        <translation>El archivo de trabajo %1 ya no está. Devuélvalo y reintente, o use redo.</translation>
    </message>
    <message>
        <source>%1 is a folder, and this step takes one file. Set for_each, or put the step before the folder is made.</source>
        <translation>%1 es una carpeta y este paso toma un solo archivo. Ponga for_each o coloque el paso antes de que se cree la carpeta.</translation>
    </message>
    <message>
        <source>The sidecar %1 is still being written.</source>
        <translation>El archivo acompañante %1 aún se está escribiendo.</translation>
    </message>
    <message>
        <source>The server has %1 of the %2 bytes that were sent. Check its free space.</source>
        <translation>El servidor tiene %1 de los %2 bytes enviados. Compruebe su espacio libre.</translation>
    </message>
    <message>
        <source>If the server forbids renames, set temporary_name = false.</source>
        <translation>Si el servidor prohíbe renombrar, ponga temporary_name = false.</translation>
    </message>
    <message>
        <source>It has the same content as &quot;%1&quot;, which came at %2 (event %3). Use redo to send it anyway.</source>
        <translation>Tiene el mismo contenido que &quot;%1&quot;, que llegó el %2 (evento %3). Use redo para enviarlo de todos modos.</translation>
    </message>
    <message>
        <source>It has %1 bytes, and the last %2 files had about %3.</source>
        <translation>Tiene %1 bytes, y los últimos %2 archivos tenían unos %3.</translation>
    </message>
    <message>
        <source>It starts with &quot;%1&quot;, and the last %2 files all started with &quot;%3&quot;.</source>
        <translation>Empieza por &quot;%1&quot;, y los últimos %2 archivos empezaban todos por &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>The event %1 has moved or deleted the file already.</source>
        <translation>El evento %1 ya ha movido o eliminado el archivo.</translation>
    </message>
    <message>
        <source>Another program is changing the working file %1.</source>
        <translation>Otro programa está modificando el archivo de trabajo %1.</translation>
    </message>
    <message>
        <source>The working folder cannot be read: %1. Use redo to make it anew.</source>
        <translation>No se puede leer la carpeta de trabajo: %1. Use redo para crearla de nuevo.</translation>
    </message>
    <message>
        <source>No further file in %1 matches for_each.</source>
        <translation>Ningún otro archivo de %1 coincide con for_each.</translation>
    </message>
    <message>
        <source>An unusual file is held</source>
        <translation>Hay un archivo inusual retenido</translation>
    </message>
    <message>
        <source>A step has deleted &quot;%1&quot;, so it cannot be sent again. Put a copy into the watched folder.</source>
        <translation>Un paso ha eliminado &quot;%1&quot;, así que no puede enviarse de nuevo. Ponga una copia en la carpeta vigilada.</translation>
    </message>
    <message>
        <source>The event %1 is not held. Check the ID in the list of events.</source>
        <translation>El evento %1 no está retenido. Compruebe el ID en la lista de eventos.</translation>
    </message>
    <message>
        <source>It is held as unusual, and waits for release or discard (event %1). %2</source>
        <translation>Está retenido por inusual y espera release o discard (evento %1). %2</translation>
    </message>
    <message>
        <source>A step has deleted it.</source>
        <translation>Un paso lo ha eliminado.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Its files would have paths of over 1024 components</source>
        <translation>Las rutas de sus archivos tendrían más de 1024 componentes</translation>
    </message>
    <message>
        <source>No topic is required, so it does nothing. Name them in required.</source>
        <translation>Ningún tema es obligatorio, así que no hace nada. Indíquelos en required.</translation>
    </message>
    <message>
        <source>There is no key to search for. Set batch_key, such as &apos;^([^/]+)/&apos; for each subfolder.</source>
        <translation>No hay ninguna clave que buscar. Defina batch_key, por ejemplo &apos;^([^/]+)/&apos; para cada subcarpeta.</translation>
    </message>
    <message>
        <source>The file with the expected MD5, SHA-1, SHA-256 or SHA-512 hash, such as {local_file}.sha256. A plain name lies beside the working file.</source>
        <translation>El archivo con el hash MD5, SHA-1, SHA-256 o SHA-512 esperado, como {local_file}.sha256. Un nombre sin carpeta está junto al archivo de trabajo.</translation>
    </message>
    <message>
        <source>An archive that unpacks to more bytes fails, and leaves nothing.</source>
        <translation>Un archivo comprimido que ocupa más bytes al extraerse falla y no deja nada.</translation>
    </message>
    <message>
        <source>An archive with more files fails, and leaves nothing.</source>
        <translation>Un archivo comprimido con más archivos falla y no deja nada.</translation>
    </message>
    <message>
        <source>Each batch of a key needs every required topic anew. Otherwise a topic that has come once for the key counts as present.</source>
        <translation>Cada lote de una clave necesita de nuevo todos los temas obligatorios. Si no, un tema que ya llegó para esa clave cuenta como presente.</translation>
    </message>
    <message>
        <source>Where the batch key is searched: in the file&apos;s name, or in its path below the watched folder.</source>
        <translation>Dónde se busca la clave del lote: en el nombre del archivo o en su ruta bajo la carpeta vigilada.</translation>
    </message>
    <message>
        <source>What a later file of an earlier topic does. ALONE goes by itself. RERUN_LATER_TOPICS also sends the key&apos;s latest files of the later topics again, in the same batch.</source>
        <translation>Qué hace un archivo posterior de un tema anterior. Con ALONE va solo. RERUN_LATER_TOPICS también reenvía, en el mismo lote, los últimos archivos de esa clave en los temas posteriores.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It holds no complete MD5, SHA-1, SHA-256 or SHA-512 hash.</source>
        <translation>No contiene ningún hash MD5, SHA-1, SHA-256 o SHA-512 completo.</translation>
    </message>
    <message>
        <source>It names another file, &quot;%1&quot;, and not &quot;%2&quot;.</source>
        <translation>Nombra otro archivo, &quot;%1&quot;, y no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>If you expect that, raise maximum_size or maximum_files, then retry.</source>
        <translation>Si es lo esperado, aumente maximum_size o maximum_files y reintente.</translation>
    </message>
    <message>
        <source>Ask the sender for another one.</source>
        <translation>Pida otro al remitente.</translation>
    </message>
    <message>
        <source>%1 was not unpacked. %2 %3</source>
        <translation>El archivo %1 no se extrajo. %2 %3</translation>
    </message>
    <message>
        <source>Its entry %1 has too long a name.</source>
        <translation>Su entrada %1 tiene un nombre demasiado largo.</translation>
    </message>
    <message>
        <source>It has more than %1 folders.</source>
        <translation>Tiene más de %1 carpetas.</translation>
    </message>
    <message>
        <source>Its entry %1 would take the place of another.</source>
        <translation>Su entrada %1 ocuparía el lugar de otra.</translation>
    </message>
    <message>
        <source>The checksum file %1 is missing, or is still being written. If it comes after its file, name it in done_file too.</source>
        <translation>El archivo de suma %1 falta o todavía se está escribiendo. Si llega después de su archivo, indíquelo también en done_file.</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Ocupa más de %1.</translation>
    </message>
    <message>
        <source>The checksum file %1 cannot be used. %2 Get a correct one, then retry.</source>
        <translation>El archivo de suma %1 no se puede usar. %2 Consiga uno correcto y reintente.</translation>
    </message>
    <message>
        <source>The checksum does not match: the %1 of %2 is %3, but %4 says %5. Have the file sent again.</source>
        <translation>La suma no coincide: el %1 de %2 es %3, pero %4 indica %5. Pida que reenvíen el archivo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not sent again after the correction, because it is no longer there.</source>
        <translation>&quot;%1&quot; no se reenvía tras la corrección porque ya no está.</translation>
    </message>
    <message>
        <source>It is encrypted.</source>
        <translation>Está cifrado.</translation>
    </message>
    <message>
        <source>It has more than %1 files.</source>
        <translation>Tiene más de %1 archivos.</translation>
    </message>
    <message>
        <source>The other end does not know the call &quot;%1&quot;. Run the same release at both ends.</source>
        <translation>El otro extremo no conoce la llamada &quot;%1&quot;. Use la misma versión en ambos extremos.</translation>
    </message>
    <message>
        <source>This connection is read-only. To change anything, connect to a relay without --read-only.</source>
        <translation>Esta conexión es de solo lectura. Para cambiar algo, conéctese a un relay sin --read-only.</translation>
    </message>
    <message>
        <source>The service is not running. Start it first.</source>
        <translation>El servicio no está en ejecución. Inícielo primero.</translation>
    </message>
    <message>
        <source>There is no connection to the service, so nothing was done.</source>
        <translation>No hay conexión con el servicio, así que no se hizo nada.</translation>
    </message>
    <message>
        <source>There has been no answer for %1.</source>
        <translation>No ha habido respuesta durante %1.</translation>
    </message>
    <message>
        <source>The other end has closed the connection.</source>
        <translation>El otro extremo ha cerrado la conexión.</translation>
    </message>
    <message>
        <source>The command has ended with the exit code %1.</source>
        <translation>El comando terminó con el código de salida %1.</translation>
    </message>
    <message>
        <source>The service has Watchpost %1, whose protocol is %2 and not %3. Run the same release at both ends.</source>
        <translation>El servicio tiene Watchpost %1, cuyo protocolo es %2 y no %3. Use la misma versión en ambos extremos.</translation>
    </message>
    <message>
        <source>A request cannot be longer than 64 MiB.</source>
        <translation>Una solicitud no puede superar los 64 MiB.</translation>
    </message>
    <message>
        <source>A request is one JSON object a line, with &quot;id&quot; and &quot;call&quot;.</source>
        <translation>Una solicitud es un objeto JSON por línea, con &quot;id&quot; y &quot;call&quot;.</translation>
    </message>
    <message>
        <source>Too many calls are waiting for an answer. Try again in a moment.</source>
        <translation>Demasiadas llamadas esperan respuesta. Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>The answer would be longer than 64 MiB. Ask for less.</source>
        <translation>La respuesta superaría los 64 MiB. Pida menos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the configuration any more.</source>
        <translation>&quot;%1&quot; ya no está en la configuración.</translation>
    </message>
    <message>
        <source>A configuration cannot be larger than 8 MiB.</source>
        <translation>Una configuración no puede superar los 8 MiB.</translation>
    </message>
    <message>
        <source>The configuration</source>
        <translation>La configuración</translation>
    </message>
    <message>
        <source>The service&apos;s computer (%1)</source>
        <translation>El equipo del servicio (%1)</translation>
    </message>
    <message>
        <source>Logins at once:</source>
        <translation>Sesiones simultáneas:</translation>
    </message>
    <message>
        <source>To list a folder:</source>
        <translation>Para listar una carpeta:</translation>
    </message>
    <message>
        <source>That of the service</source>
        <translation>La del servicio</translation>
    </message>
    <message>
        <source>A file in the watched folder, or the full path of any other.</source>
        <translation>Un archivo de la carpeta vigilada, o la ruta completa de cualquier otro.</translation>
    </message>
    <message>
        <source>Nothing was saved, because somebody changed the service&apos;s file while you were editing. To add your changes to theirs, save again.</source>
        <translation>No se guardó nada porque alguien cambió el archivo del servicio mientras usted editaba. Para añadir sus cambios a los de esa persona, guarde de nuevo.</translation>
    </message>
    <message>
        <source>The file&apos;s full path on the service&apos;s computer:</source>
        <translation>Ruta completa del archivo en el equipo del servicio:</translation>
    </message>
    <message>
        <source>Fix damaged state, or undo one of these actions.</source>
        <translation>Repara un estado dañado o deshace una de estas acciones.</translation>
    </message>
    <message>
        <source>Release now…</source>
        <translation>Liberar ahora…</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Clave: %1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Archivos: %1</translation>
    </message>
    <message>
        <source>Nothing has failed.</source>
        <translation>No ha fallado nada.</translation>
    </message>
    <message>
        <source>Release these batches of &quot;%1&quot; now?</source>
        <translation>¿Liberar ahora estos lotes de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>What is missing is not waited for. Files that come later go into another batch.</source>
        <translation>No se espera a lo que falta. Los archivos que lleguen después irán a otro lote.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Release this batch of &quot;%1&quot; now?</source>
        <translation>¿Liberar ahora este lote de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>The file was saved, but the watches go on with their old settings. %1</source>
        <translation>El archivo se guardó, pero las vigilancias siguen con los ajustes anteriores. %1</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>The connection to the service is lost.</source>
        <translation>Se ha perdido la conexión con el servicio.</translation>
    </message>
    <message>
        <source>The service cannot be reached.</source>
        <translation>No se puede acceder al servicio.</translation>
    </message>
    <message>
        <source>The service is not running, so no file is being processed.</source>
        <translation>El servicio no está en ejecución, así que no se procesa ningún archivo.</translation>
    </message>
    <message>
        <source>The configuration was read again.</source>
        <translation>Se volvió a leer la configuración.</translation>
    </message>
    <message>
        <source>The watches go on with their old settings. %1</source>
        <translation>Las vigilancias siguen con los ajustes anteriores. %1</translation>
    </message>
    <message>
        <source>A service on this computer runs these watches.</source>
        <translation>Un servicio de este equipo ejecuta estas vigilancias.</translation>
    </message>
    <message>
        <source>Service of the user %1 on %2</source>
        <translation>Servicio del usuario %1 en %2</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (desactualizado)</translation>
    </message>
    <message>
        <source>In the service (process %1)</source>
        <translation>En el servicio (proceso %1)</translation>
    </message>
    <message>
        <source>Start it on its computer, such as with &quot;systemctl start watchpost&quot;.</source>
        <translation>Inícielo en su equipo, por ejemplo con &quot;systemctl start watchpost&quot;.</translation>
    </message>
    <message>
        <source>Start it again, or let this window take over.</source>
        <translation>Inícielo de nuevo o deje que esta ventana tome el relevo.</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Tomar el relevo…</translation>
    </message>
    <message>
        <source>Run the watches in this window?</source>
        <translation>¿Ejecutar las vigilancias en esta ventana?</translation>
    </message>
    <message>
        <source>The service cannot start them again until you hand them back, or quit.</source>
        <translation>El servicio no podrá iniciarlas de nuevo hasta que usted las devuelva o salga.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar el relevo</translation>
    </message>
    <message>
        <source>This window runs the watches in place of the service. Hand them back before you start the service.</source>
        <translation>Esta ventana ejecuta las vigilancias en lugar del servicio. Devuélvalas antes de iniciar el servicio.</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>The figures below are stale: they are from %1.</source>
        <translation>Las cifras de abajo están desactualizadas: son de las %1.</translation>
    </message>
    <message>
        <source>The next try is in %1.</source>
        <translation>Próximo intento en %1.</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Intentar ahora</translation>
    </message>
    <message>
        <source>This service has no watches yet.</source>
        <translation>Este servicio aún no tiene vigilancias.</translation>
    </message>
    <message>
        <source>Connect to a service…</source>
        <translation>Conectar con un servicio…</translation>
    </message>
    <message>
        <source>Reload the service</source>
        <translation>Recargar el servicio</translation>
    </message>
    <message>
        <source>Has the service read its configuration file again.</source>
        <translation>Hace que el servicio vuelva a leer su archivo de configuración.</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Sin conexión.</translation>
    </message>
    <message>
        <source>These watches run in this window, and will stop. What comes meanwhile is found at the next start.</source>
        <translation>Estas vigilancias se ejecutan en esta ventana y se detendrán. Lo que llegue mientras tanto se detectará en el próximo inicio.</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (sin conexión)</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (solo lectura)</translation>
    </message>
    <message>
        <source>The configuration has errors. It takes effect once they are fixed.</source>
        <translation>La configuración tiene errores. Se aplicará cuando se corrijan.</translation>
    </message>
    <message>
        <source>New service</source>
        <translation>Nuevo servicio</translation>
    </message>
    <message>
        <source>Only look, and change nothing</source>
        <translation>Solo mirar, sin cambiar nada</translation>
    </message>
    <message>
        <source>Connect to a service</source>
        <translation>Conectar con un servicio</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Save and close</source>
        <translation>Guardar y cerrar</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>It is shown in the window&apos;s title.</source>
        <translation>Se muestra en el título de la ventana.</translation>
    </message>
    <message>
        <source>On this machine, as another user</source>
        <translation>En este equipo, como otro usuario</translation>
    </message>
    <message>
        <source>Over SSH</source>
        <translation>Por SSH</translation>
    </message>
    <message>
        <source>By a command of my own</source>
        <translation>Con un comando propio</translation>
    </message>
    <message>
        <source>Watchpost opens no port. ssh and sudo decide who may connect.</source>
        <translation>Watchpost no abre ningún puerto. ssh y sudo deciden quién puede conectarse.</translation>
    </message>
    <message>
        <source>Reach it:</source>
        <translation>Acceso:</translation>
    </message>
    <message>
        <source>As you would give it to ssh, which must log in without a password. For another port, write ssh://user@server:2222.</source>
        <translation>Tal como se lo daría a ssh, que debe entrar sin contraseña. Para otro puerto, escriba ssh://user@server:2222.</translation>
    </message>
    <message>
        <source>As the user:</source>
        <translation>Como el usuario:</translation>
    </message>
    <message>
        <source>The user that the service runs as. sudo must allow this without a password.</source>
        <translation>El usuario con el que se ejecuta el servicio. sudo debe permitirlo sin contraseña.</translation>
    </message>
    <message>
        <source>Configuration:</source>
        <translation>Configuración:</translation>
    </message>
    <message>
        <source>The file that the service runs.</source>
        <translation>El archivo que ejecuta el servicio.</translation>
    </message>
    <message>
        <source>The relay itself then refuses every change.</source>
        <translation>El propio relay rechaza entonces todo cambio.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>The window runs this with sh. So does: watchpost --connect &apos;COMMAND&apos;</source>
        <translation>La ventana lo ejecuta con sh. También: watchpost --connect &apos;COMMAND&apos;</translation>
    </message>
    <message>
        <source>The one that ssh logs in as</source>
        <translation>Aquel con el que entra ssh</translation>
    </message>
    <message>
        <source>The list of services cannot be saved. To go on without saving it, press the button again.</source>
        <translation>No se puede guardar la lista de servicios. Para seguir sin guardarla, pulse el botón otra vez.</translation>
    </message>
    <message>
        <source>Operates the service that this command leads to. It ends in &quot;watchpost-cli relay&quot;.</source>
        <translation>Maneja el servicio al que lleva este comando. Termina en &quot;watchpost-cli relay&quot;.</translation>
    </message>
    <message>
        <source>--connect takes a command, and goes with neither --config nor --demo. Give --config to the relay, inside the command.</source>
        <translation>--connect recibe un comando y no se combina con --config ni con --demo. Pase --config al relay, dentro del comando.</translation>
    </message>
    <message>
        <source>This batch is no longer kept.</source>
        <translation>Este lote ya no se conserva.</translation>
    </message>
    <message>
        <source>The ledger gets the current format, which keeps a history. Its events stay as they are.</source>
        <translation>El registro pasa al formato actual, que guarda un historial. Sus eventos quedan como están.</translation>
    </message>
    <message>
        <source>Tags:</source>
        <translation>Etiquetas:</translation>
    </message>
    <message>
        <source>Optional, separated by commas</source>
        <translation>Opcional, separadas por comas</translation>
    </message>
    <message>
        <source>Acknowledged by %1.</source>
        <translation>Reconocida por %1.</translation>
    </message>
    <message>
        <source>Alerts acknowledged: %1</source>
        <translation>Alertas reconocidas: %1</translation>
    </message>
    <message>
        <source>Closed on %1.</source>
        <translation>Cerrado el %1.</translation>
    </message>
    <message>
        <source>Released by %1 on %2.</source>
        <translation>Liberado por %1 el %2.</translation>
    </message>
    <message>
        <source>A batch of %1</source>
        <translation>Un lote de %1</translation>
    </message>
    <message>
        <source>The group&apos;s steps</source>
        <translation>Pasos del grupo</translation>
    </message>
    <message>
        <source>Further files, which are not listed: %1</source>
        <translation>Otros archivos, que no se muestran: %1</translation>
    </message>
    <message>
        <source>The group has run no step of its own.</source>
        <translation>El grupo no ha ejecutado ningún paso propio.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>intento %1</translation>
    </message>
    <message>
        <source>%1 (redo)</source>
        <translation>%1 (reenvío)</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Registrado</translation>
    </message>
    <message>
        <source>Tried again</source>
        <translation>Reintentado</translation>
    </message>
    <message>
        <source>Sent again</source>
        <translation>Reenviado</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Liberado</translation>
    </message>
    <message>
        <source>Deletion approved</source>
        <translation>Eliminación aprobada</translation>
    </message>
    <message>
        <source>Deletion rejected</source>
        <translation>Eliminación rechazada</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Reconocida</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Reanudada</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Iniciada</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>Ajustes cambiados</translation>
    </message>
    <message>
        <source>Alert raised</source>
        <translation>Alerta activada</translation>
    </message>
    <message>
        <source>Alert cleared</source>
        <translation>Alerta resuelta</translation>
    </message>
    <message>
        <source>Show the first event</source>
        <translation>Ver el primer evento</translation>
    </message>
    <message>
        <source>Shows the event that this one repeats or succeeds.</source>
        <translation>Muestra el evento que este repite o sustituye.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Ver en la carpeta</translation>
    </message>
    <message>
        <source>Opens the folder in which the file is now.</source>
        <translation>Abre la carpeta en la que está ahora el archivo.</translation>
    </message>
    <message>
        <source>Shows the event&apos;s ID, path and version in place of its timeline.</source>
        <translation>Muestra el ID, la ruta y la versión del evento en lugar de su cronología.</translation>
    </message>
    <message>
        <source>Nothing is kept of this event.</source>
        <translation>No se conserva nada de este evento.</translation>
    </message>
    <message>
        <source>The file cannot be shown from here. Its path has been copied: %1</source>
        <translation>El archivo no se puede mostrar desde aquí. Se ha copiado su ruta: %1</translation>
    </message>
    <message>
        <source>The file is no longer at %1.</source>
        <translation>El archivo ya no está en %1.</translation>
    </message>
    <message>
        <source>No file manager is set up. The file is at %1.</source>
        <translation>No hay ningún gestor de archivos configurado. El archivo está en %1.</translation>
    </message>
    <message>
        <source>Export history</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>Entries exported: %1</source>
        <translation>Entradas exportadas: %1</translation>
    </message>
    <message>
        <source>Tries the selected events again now, if they have failed or wait for their next attempt.</source>
        <translation>Reintenta ahora los eventos seleccionados, si han fallado o esperan su próximo intento.</translation>
    </message>
    <message>
        <source>Released by %1</source>
        <translation>Liberado por %1</translation>
    </message>
    <message>
        <source>Show files and steps…</source>
        <translation>Ver archivos y pasos…</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Failed attempts</source>
        <translation>Intentos fallidos</translation>
    </message>
    <message>
        <source>Operators&apos; actions</source>
        <translation>Acciones de operadores</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Starts and changes</source>
        <translation>Inicios y cambios</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ocurrió</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Saves all entries that match, as CSV or JSON Lines.</source>
        <translation>Guarda todas las entradas que coinciden, como CSV o JSON Lines.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>Choose dates</source>
        <translation>Elegir fechas</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>First day:</source>
        <translation>Primer día:</translation>
    </message>
    <message>
        <source>Last day:</source>
        <translation>Último día:</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Cualquier etiqueta</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Ninguna entrada coincide.</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Reconocer</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>Próximo intento</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Reason, for the history (optional)</source>
        <translation>Motivo, para el historial (opcional)</translation>
    </message>
    <message>
        <source>A real run uploads to %1 on %2.</source>
        <translation>Una ejecución real sube a %1 en %2.</translation>
    </message>
    <message>
        <source>A real run compares the file with earlier ones.</source>
        <translation>Una ejecución real compara el archivo con los anteriores.</translation>
    </message>
    <message>
        <source>The working file was deleted.</source>
        <translation>Se eliminó el archivo de trabajo.</translation>
    </message>
    <message>
        <source>Only the copy was deleted. A real run deletes the watched file.</source>
        <translation>Solo se eliminó la copia. Una ejecución real elimina el archivo vigilado.</translation>
    </message>
    <message>
        <source>An earlier step was the last for this file.</source>
        <translation>Un paso anterior fue el último para este archivo.</translation>
    </message>
    <message>
        <source>It is not for this file.</source>
        <translation>No es para este archivo.</translation>
    </message>
    <message>
        <source>Start from a recipe, or add the steps that each ready file goes through, in order. With none, its event is only shown.</source>
        <translation>Empiece con una receta, o añada los pasos por los que pasa, en orden, cada archivo listo. Sin pasos, su evento solo se muestra.</translation>
    </message>
    <message>
        <source>Runs once for each complete subfolder, whose name is {batch_key}. It is saved in a group, where you can change it later.</source>
        <translation>Se ejecuta una vez por cada subcarpeta completa, cuyo nombre es {batch_key}. Se guarda en un grupo, donde podrá cambiarlo después.</translation>
    </message>
    <message>
        <source>Then, once for each folder:</source>
        <translation>Después, una vez por carpeta:</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>Adds the steps of a whole feed, for you to complete.</source>
        <translation>Añade los pasos de un flujo entero, para que usted los complete.</translation>
    </message>
    <message>
        <source>A new version replaces a failed one</source>
        <translation>Una versión nueva sustituye a una fallida</translation>
    </message>
    <message>
        <source>Remove subfolders that a step empties</source>
        <translation>Quitar las subcarpetas que un paso vacía</translation>
    </message>
    <message>
        <source>Alert if a file waits for:</source>
        <translation>Alertar si un archivo espera:</translation>
    </message>
    <message>
        <source>Send to a partner</source>
        <translation>Enviar a un socio</translation>
    </message>
    <message>
        <source>Uploads each file to a server, then archives it.</source>
        <translation>Sube cada archivo a un servidor y luego lo archiva.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivar</translation>
    </message>
    <message>
        <source>Moves each file into a folder for its month.</source>
        <translation>Mueve cada archivo a la carpeta de su mes.</translation>
    </message>
    <message>
        <source>Unzip and load</source>
        <translation>Extraer y cargar</translation>
    </message>
    <message>
        <source>Unpacks each archive, runs your program on every file in it, and keeps the archive.</source>
        <translation>Extrae cada archivo comprimido, ejecuta su programa con cada archivo que contiene y guarda el comprimido.</translation>
    </message>
    <message>
        <source>Decrypt and load</source>
        <translation>Descifrar y cargar</translation>
    </message>
    <message>
        <source>Decrypts each file with gpg, runs your program on it, and keeps only the encrypted file.</source>
        <translation>Descifra cada archivo con gpg, ejecuta su programa con él y guarda solo el archivo cifrado.</translation>
    </message>
    <message>
        <source>Route by kind</source>
        <translation>Repartir por tipo</translation>
    </message>
    <message>
        <source>Moves each kind of file into a folder of its own.</source>
        <translation>Mueve cada tipo de archivo a su propia carpeta.</translation>
    </message>
    <message>
        <source>A folder as one delivery</source>
        <translation>Una carpeta como una entrega</translation>
    </message>
    <message>
        <source>Waits until a subfolder has its _SUCCESS file, then runs your program once for it.</source>
        <translation>Espera a que una subcarpeta tenga su archivo _SUCCESS y ejecuta su programa una vez para ella.</translation>
    </message>
    <message>
        <source>The batch&apos;s key</source>
        <translation>La clave del lote</translation>
    </message>
    <message>
        <source>The batch&apos;s ID</source>
        <translation>El ID del lote</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>El nombre del grupo</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>El día</translation>
    </message>
    <message>
        <source>The working file, wherever earlier steps left it</source>
        <translation>El archivo de trabajo, donde lo dejaron los pasos anteriores</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>Su carpeta</translation>
    </message>
    <message>
        <source>Its SHA-256 hash</source>
        <translation>Su hash SHA-256</translation>
    </message>
    <message>
        <source>Where a program must write the file that it makes</source>
        <translation>Dónde debe escribir un programa el archivo que genera</translation>
    </message>
    <message>
        <source>The watched file</source>
        <translation>El archivo vigilado</translation>
    </message>
    <message>
        <source>Its path below the watched folder</source>
        <translation>Su ruta bajo la carpeta vigilada</translation>
    </message>
    <message>
        <source>Its name without the extension</source>
        <translation>Su nombre sin la extensión</translation>
    </message>
    <message>
        <source>Its extension</source>
        <translation>Su extensión</translation>
    </message>
    <message>
        <source>Its size in bytes</source>
        <translation>Su tamaño en bytes</translation>
    </message>
    <message>
        <source>When it was last changed</source>
        <translation>Cuándo se modificó por última vez</translation>
    </message>
    <message>
        <source>The day, in a format of your own</source>
        <translation>El día, en el formato que elija</translation>
    </message>
    <message>
        <source>The kind of event</source>
        <translation>El tipo de evento</translation>
    </message>
    <message>
        <source>The event&apos;s ID, the same at every attempt</source>
        <translation>El ID del evento, igual en cada intento</translation>
    </message>
    <message>
        <source>The watch&apos;s name</source>
        <translation>El nombre de la vigilancia</translation>
    </message>
    <message>
        <source>Insert field</source>
        <translation>Insertar campo</translation>
    </message>
    <message>
        <source>A field is replaced by its value for each file, such as the file&apos;s name.</source>
        <translation>Un campo se sustituye por su valor para cada archivo, como el nombre del archivo.</translation>
    </message>
    <message>
        <source>Captured from the file&apos;s path</source>
        <translation>Capturado de la ruta del archivo</translation>
    </message>
    <message>
        <source>While it is open:</source>
        <translation>Mientras está abierto:</translation>
    </message>
    <message>
        <source>A new file waits up to 10 minutes</source>
        <translation>Un archivo nuevo espera hasta 10 minutos</translation>
    </message>
    <message>
        <source>Wait until it is closed</source>
        <translation>Esperar a que se cierre</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <translation>No esperar</translation>
    </message>
    <message>
        <source>The marker comes:</source>
        <translation>El marcador llega:</translation>
    </message>
    <message>
        <source>After its file</source>
        <translation>Después de su archivo</translation>
    </message>
    <message>
        <source>Before or after its file</source>
        <translation>Antes o después de su archivo</translation>
    </message>
    <message>
        <source>For the steps</source>
        <translation>Para los pasos</translation>
    </message>
    <message>
        <source>Companion files:</source>
        <translation>Archivos adjuntos:</translation>
    </message>
    <message>
        <source>Fields from the path:</source>
        <translation>Campos de la ruta:</translation>
    </message>
    <message>
        <source>Require them anew in each batch of a key</source>
        <translation>Exigirlos de nuevo en cada lote de una clave</translation>
    </message>
    <message>
        <source>Search it in:</source>
        <translation>Buscarla en:</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>El nombre del archivo</translation>
    </message>
    <message>
        <source>The file&apos;s path</source>
        <translation>La ruta del archivo</translation>
    </message>
    <message>
        <source>A correction:</source>
        <translation>Una corrección:</translation>
    </message>
    <message>
        <source>Goes alone</source>
        <translation>Va sola</translation>
    </message>
    <message>
        <source>Reruns the later topics</source>
        <translation>Repite los temas posteriores</translation>
    </message>
    <message>
        <source>The steps that name a limit take turns, across all watches.</source>
        <translation>Los pasos que nombran un límite se turnan, entre todas las vigilancias.</translation>
    </message>
    <message>
        <source>Steps at a time:</source>
        <translation>Pasos a la vez:</translation>
    </message>
    <message>
        <source>New limit</source>
        <translation>Nuevo límite</translation>
    </message>
    <message>
        <source>Edit this limit…</source>
        <translation>Editar este límite…</translation>
    </message>
    <message>
        <source>New limit…</source>
        <translation>Nuevo límite…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>%1: %2 at a time</source>
        <translation>%1: %2 a la vez</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Send an e-mail</source>
        <translation>Enviar un correo</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Move the file</source>
        <translation>Mover el archivo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Upload the file</source>
        <translation>Subir el archivo</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Delete the file</source>
        <translation>Eliminar el archivo</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Verify its checksum</source>
        <translation>Verificar su suma</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Unpack the archive</source>
        <translation>Extraer el archivo</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Extraer</translation>
    </message>
    <message>
        <source>Skip duplicates</source>
        <translation>Omitir duplicados</translation>
    </message>
    <message>
        <source>Hold unusual files</source>
        <translation>Retener archivos inusuales</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecutar %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Under the name:</source>
        <translation>Con el nombre:</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>El suyo</translation>
    </message>
    <message>
        <source>Checksum file:</source>
        <translation>Archivo de suma:</translation>
    </message>
    <message>
        <source>Recipients:</source>
        <translation>Destinatarios:</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>Texto:</translation>
    </message>
    <message>
        <source>Body:</source>
        <translation>Cuerpo:</translation>
    </message>
    <message>
        <source>Which file:</source>
        <translation>Qué archivo:</translation>
    </message>
    <message>
        <source>What the last download, unpack or program made</source>
        <translation>Lo último que se descargó, extrajo o generó</translation>
    </message>
    <message>
        <source>For each file named:</source>
        <translation>Para cada archivo llamado:</translation>
    </message>
    <message>
        <source>Optional, after unpacking</source>
        <translation>Opcional, después de extraer</translation>
    </message>
    <message>
        <source>If the name is taken:</source>
        <translation>Si el nombre ya existe:</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Añadir un número</translation>
    </message>
    <message>
        <source>Replace that file</source>
        <translation>Reemplazar ese archivo</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fallar</translation>
    </message>
    <message>
        <source>Days to keep it there:</source>
        <translation>Días que se conserva:</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Para siempre</translation>
    </message>
    <message>
        <source>Send it under a temporary name first</source>
        <translation>Enviarlo primero con un nombre temporal</translation>
    </message>
    <message>
        <source>Makes the file:</source>
        <translation>Genera el archivo:</translation>
    </message>
    <message>
        <source>Optional; the program gets it as {output}</source>
        <translation>Opcional; el programa lo recibe como {output}</translation>
    </message>
    <message>
        <source>The program changes the file in place</source>
        <translation>El programa modifica el propio archivo</translation>
    </message>
    <message>
        <source>Attach the file</source>
        <translation>Adjuntar el archivo</translation>
    </message>
    <message>
        <source>Unpacked size at most:</source>
        <translation>Tamaño extraído máximo:</translation>
    </message>
    <message>
        <source>Files at most:</source>
        <translation>Máximo de archivos:</translation>
    </message>
    <message>
        <source>Days to remember:</source>
        <translation>Días que se recuerda:</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>Primera línea</translation>
    </message>
    <message>
        <source>When it runs</source>
        <translation>Cuándo se ejecuta</translation>
    </message>
    <message>
        <source>Only for:</source>
        <translation>Solo para:</translation>
    </message>
    <message>
        <source>Not for:</source>
        <translation>No para:</translation>
    </message>
    <message>
        <source>If it runs, the later steps do not</source>
        <translation>Si se ejecuta, los pasos siguientes no</translation>
    </message>
    <message>
        <source>Takes turns under:</source>
        <translation>Límite compartido:</translation>
    </message>
    <message>
        <source>The working file</source>
        <translation>El archivo de trabajo</translation>
    </message>
    <message>
        <source>Optional; sent in place of the file</source>
        <translation>Opcional; se envía en lugar del archivo</translation>
    </message>
    <message>
        <source>Programs, webhooks and brokers are called for real, with a copy of this file. Steps that move, copy, unpack, upload or log write to a temporary folder instead.</source>
        <translation>Los programas, webhooks y brókeres se llaman de verdad, con una copia de este archivo. Los pasos que mueven, copian, extraen, suben o registran escriben en una carpeta temporal.</translation>
    </message>
    <message>
        <source>Next: Actions</source>
        <translation>Siguiente: Acciones</translation>
    </message>
    <message>
        <source>Goes on to what is done with each file.</source>
        <translation>Pasa a lo que se hace con cada archivo.</translation>
    </message>
    <message>
        <source>Show waiting files</source>
        <translation>Mostrar archivos en espera</translation>
    </message>
    <message>
        <source>Release these unusual files of &quot;%1&quot;?</source>
        <translation>¿Liberar estos archivos inusuales de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>They go through the remaining steps, and count as usual from now on.</source>
        <translation>Pasan por los pasos restantes y en adelante cuentan como habituales.</translation>
    </message>
    <message>
        <source>Released: %1</source>
        <translation>Liberados: %1</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Aún abierto</translation>
    </message>
    <message>
        <source>Needs marker</source>
        <translation>Necesita marcador</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Liberar…</translation>
    </message>
    <message>
        <source>Lets the selected held files go on.</source>
        <translation>Deja seguir a los archivos retenidos seleccionados.</translation>
    </message>
    <message>
        <source>This is a test. Nothing is wrong, and nothing needs to be done.</source>
        <translation>Esto es una prueba. No pasa nada y no hay que hacer nada.</translation>
    </message>
    <message>
        <source>%1 has no date in it. Write one in each row, like 2026-12-25.</source>
        <translation>%1 no contiene ninguna fecha. Escriba una en cada fila, como 2026-12-25.</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Prueba: %1</translation>
    </message>
    <message>
        <source>The unsent notifications of %1 cannot be read: %2. Its history still has the alerts.</source>
        <translation>No se pueden leer las notificaciones sin enviar de %1: %2. Su historial conserva las alertas.</translation>
    </message>
    <message>
        <source>The unsent notifications of %1 would not outlast a restart: %2. Check its state folder.</source>
        <translation>Las notificaciones sin enviar de %1 no sobrevivirían a un reinicio: %2. Revise su carpeta de estado.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer release</source>
        <translation>%1 está dañado o es de una versión más reciente</translation>
    </message>
    <message>
        <source>The file that was due by %1 has not arrived.</source>
        <translation>El archivo que vencía el %1 no ha llegado.</translation>
    </message>
    <message>
        <source>The file that is due by %1 has not arrived yet.</source>
        <translation>El archivo que vence el %1 aún no ha llegado.</translation>
    </message>
    <message>
        <source>None of the %1 files due by %2 has arrived.</source>
        <translation>No ha llegado ninguno de los %1 archivos con plazo %2.</translation>
    </message>
    <message>
        <source>Check the sender.</source>
        <translation>Revise el remitente.</translation>
    </message>
    <message>
        <source>That would be over a million deadlines. Choose a shorter time.</source>
        <translation>Serían más de un millón de plazos. Elija un intervalo más corto.</translation>
    </message>
    <message>
        <source>The pause has ended.</source>
        <translation>La pausa ha terminado.</translation>
    </message>
    <message>
        <source>Paused: files are recorded, but no step starts.</source>
        <translation>En pausa: los archivos se registran, pero no empieza ningún paso.</translation>
    </message>
    <message>
        <source>A timed pause lasts a year at most. Give a time such as 30m or 2h.</source>
        <translation>Una pausa temporal dura como máximo un año. Indique un tiempo como 30m o 2h.</translation>
    </message>
    <message>
        <source>Until %1.</source>
        <translation>Hasta %1.</translation>
    </message>
    <message>
        <source>Its event is recorded, and waits because the watch is paused. Use resume to go on.</source>
        <translation>Su evento está registrado y espera porque la vigilancia está en pausa. Use resume para continuar.</translation>
    </message>
    <message>
        <source>Its event is recorded, and waits because the watch is paused until %1. Use resume to go on sooner.</source>
        <translation>Su evento está registrado y espera porque la vigilancia está en pausa hasta %1. Use resume para continuar antes.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>cannot be counted</source>
        <translation>no se pueden contar</translation>
    </message>
    <message>
        <source>Also process the files that only the new settings cover</source>
        <translation>Procesar también los archivos que solo abarca la nueva configuración</translation>
    </message>
    <message>
        <source>Otherwise they become known with no event.</source>
        <translation>Si no, pasan a ser conocidos sin evento.</translation>
    </message>
    <message>
        <source>Ignore dates: take files of equal size as the same</source>
        <translation>Ignorar las fechas: tomar como iguales los archivos del mismo tamaño</translation>
    </message>
    <message>
        <source>For files that were copied without their modification times.</source>
        <translation>Para archivos copiados sin su fecha de modificación.</translation>
    </message>
    <message>
        <source>Process the files that are already in the folder</source>
        <translation>Procesar los archivos que ya están en la carpeta</translation>
    </message>
    <message>
        <source>That includes those that were processed before. Otherwise all are passed over.</source>
        <translation>Incluye los que ya se procesaron. Si no, se omiten todos.</translation>
    </message>
    <message>
        <source>Keep the history</source>
        <translation>Conservar el historial</translation>
    </message>
    <message>
        <source>No file comes twice, and none is lost.</source>
        <translation>Ningún archivo llega dos veces y ninguno se pierde.</translation>
    </message>
    <message>
        <source>Start over under a new ID</source>
        <translation>Empezar de cero con un nuevo ID</translation>
    </message>
    <message>
        <source>The old history stays on disk.</source>
        <translation>El historial anterior permanece en el disco.</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Decidir más tarde</translation>
    </message>
    <message>
        <source>Saves the settings, and leaves the history as it is.</source>
        <translation>Guarda la configuración y deja el historial como está.</translation>
    </message>
    <message>
        <source>The settings are saved, and the watch does not start until you choose Keep the history in its Maintenance tab.</source>
        <translation>Se guarda la configuración, y la vigilancia no se inicia hasta que elija Conservar el historial en su pestaña Mantenimiento.</translation>
    </message>
    <message>
        <source>These settings are not saved yet. Press OK in the editor, which then offers to keep the history.</source>
        <translation>Esta configuración aún no está guardada. Pulse Aceptar en el editor, que entonces ofrece conservar el historial.</translation>
    </message>
    <message>
        <source>Undelivered events that are abandoned: %1.</source>
        <translation>Eventos sin entregar que se abandonan: %1.</translation>
    </message>
    <message>
        <source>Files that have not been processed yet, and are abandoned unless you process those already there: %1.</source>
        <translation>Archivos aún sin procesar, que se abandonan salvo que procese los ya presentes: %1.</translation>
    </message>
    <message>
        <source>The old history stays on disk, under the old ID.</source>
        <translation>El historial anterior permanece en el disco, con el ID anterior.</translation>
    </message>
    <message>
        <source>Save the settings</source>
        <translation>Guardar la configuración</translation>
    </message>
    <message>
        <source>Saved history</source>
        <translation>Historial guardado</translation>
    </message>
    <message>
        <source>The saved history of %1 watches is for other folders. Choose for each.</source>
        <translation>El historial guardado de %1 vigilancias es de otras carpetas. Elija para cada una.</translation>
    </message>
    <message>
        <source>Keep the history of &quot;%1&quot; for its present folder and filters?</source>
        <translation>¿Conservar el historial de &quot;%1&quot; para su carpeta y sus filtros actuales?</translation>
    </message>
    <message>
        <source>Do as chosen</source>
        <translation>Aplicar lo elegido</translation>
    </message>
    <message>
        <source>Running watches are stopped for this, and then started again.</source>
        <translation>Las vigilancias en marcha se detienen para ello y luego se inician de nuevo.</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Copia de seguridad de todo</translation>
    </message>
    <message>
        <source>Restore everything</source>
        <translation>Restaurar todo</translation>
    </message>
    <message>
        <source>Unpack its configuration…</source>
        <translation>Extraer su configuración…</translation>
    </message>
    <message>
        <source>Writes the configuration that is in the backup to a new file.</source>
        <translation>Escribe la configuración de la copia en un archivo nuevo.</translation>
    </message>
    <message>
        <source>Keep the history…</source>
        <translation>Conservar el historial…</translation>
    </message>
    <message>
        <source>Back to the restore</source>
        <translation>Volver a la restauración</translation>
    </message>
    <message>
        <source>The history was kept. You can start the watches now.</source>
        <translation>Se conservó el historial. Ya puede iniciar las vigilancias.</translation>
    </message>
    <message>
        <source>Carry it over to a changed folder, server or filter.</source>
        <translation>Lo traslada a una carpeta, un servidor o un filtro cambiados.</translation>
    </message>
    <message>
        <source>Export for Apache Hop…</source>
        <translation>Exportar para Apache Hop…</translation>
    </message>
    <message>
        <source>Write a checkpoint with which Hop carries on.</source>
        <translation>Escribe un punto de control con el que Hop continúa.</translation>
    </message>
    <message>
        <source>Redo the files that were moved away</source>
        <translation>Rehacer los archivos que se movieron</translation>
    </message>
    <message>
        <source>They go through the steps again from where they lie now.</source>
        <translation>Vuelven a pasar por los pasos desde donde están ahora.</translation>
    </message>
    <message>
        <source>Before keeping the history</source>
        <translation>Antes de conservar el historial</translation>
    </message>
    <message>
        <source>The checkpoint that was taken over</source>
        <translation>El punto de control heredado</translation>
    </message>
    <message>
        <source>Before exporting for Hop</source>
        <translation>Antes de exportar para Hop</translation>
    </message>
    <message>
        <source>Removes the selected archives. Hold Shift or Ctrl to select several.</source>
        <translation>Elimina los archivos históricos seleccionados. Mantenga Mayús o Ctrl para elegir varios.</translation>
    </message>
    <message>
        <source>Remove these archives of &quot;%1&quot;?</source>
        <translation>¿Eliminar estos archivos históricos de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>That frees %1, and cannot be undone. The present state stays as it is.</source>
        <translation>Esto libera %1 y no se puede deshacer. El estado actual queda como está.</translation>
    </message>
    <message>
        <source>Archives: %1. Room that they take: %2.</source>
        <translation>Archivos históricos: %1. Espacio que ocupan: %2.</translation>
    </message>
    <message>
        <source>Saving the settings and the history…</source>
        <translation>Guardando la configuración y el historial…</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Copia de seguridad de todo…</translation>
    </message>
    <message>
        <source>Restore everything…</source>
        <translation>Restaurar todo…</translation>
    </message>
    <message>
        <source>Choose one, or add one with the button</source>
        <translation>Elija uno o añádalo con el botón</translation>
    </message>
    <message>
        <source>Mail server (SMTP)</source>
        <translation>Servidor de correo (SMTP)</translation>
    </message>
    <message>
        <source>Encryption:</source>
        <translation>Cifrado:</translation>
    </message>
    <message>
        <source>Sender:</source>
        <translation>Remitente:</translation>
    </message>
    <message>
        <source>Nobody is told of alerts yet, unless this window is open. Add an e-mail, a chat message or a program.</source>
        <translation>Aún no se avisa a nadie de las alertas, salvo con esta ventana abierta. Añada un correo, un mensaje de chat o un programa.</translation>
    </message>
    <message>
        <source>Mail server:</source>
        <translation>Servidor de correo:</translation>
    </message>
    <message>
        <source>Add another address</source>
        <translation>Añadir otra dirección</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>What happened, to which watch, since when, and what to do</source>
        <translation>Qué pasó, en qué vigilancia, desde cuándo y qué hacer</translation>
    </message>
    <message>
        <source>JSON:</source>
        <translation>JSON:</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>Todos los campos</translation>
    </message>
    <message>
        <source>You can use: %1</source>
        <translation>Puede usar: %1</translation>
    </message>
    <message>
        <source>Which alerts</source>
        <translation>Qué alertas</translation>
    </message>
    <message>
        <source>Watches:</source>
        <translation>Vigilancias:</translation>
    </message>
    <message>
        <source>All watches</source>
        <translation>Todas las vigilancias</translation>
    </message>
    <message>
        <source>Any tag, or none</source>
        <translation>Cualquier etiqueta, o ninguna</translation>
    </message>
    <message>
        <source>Kinds:</source>
        <translation>Tipos:</translation>
    </message>
    <message>
        <source>All alerts</source>
        <translation>Todas las alertas</translation>
    </message>
    <message>
        <source>Remind every:</source>
        <translation>Recordar cada:</translation>
    </message>
    <message>
        <source>New notification</source>
        <translation>Nueva notificación</translation>
    </message>
    <message>
        <source>Once the watch has recorded a whole day of arrivals, this deadline is tried against them here.</source>
        <translation>Cuando la vigilancia haya registrado un día completo de llegadas, este plazo se probará aquí con ellas.</translation>
    </message>
    <message>
        <source>It would have been on time on the one day that is on record.</source>
        <translation>Se habría cumplido el único día registrado.</translation>
    </message>
    <message>
        <source>It would have been late on the one day that is on record.</source>
        <translation>Se habría incumplido el único día registrado.</translation>
    </message>
    <message>
        <source>It would have been on time on each of the last %1 days.</source>
        <translation>Se habría cumplido cada uno de los últimos %1 días.</translation>
    </message>
    <message>
        <source>It would have been on time on each of the last %1 working days.</source>
        <translation>Se habría cumplido cada uno de los últimos %1 días laborables.</translation>
    </message>
    <message>
        <source>It would have been late on %1 of the last %2 days.</source>
        <translation>Se habría incumplido %1 de los últimos %2 días.</translation>
    </message>
    <message>
        <source>It would have been late on %1 of the last %2 working days.</source>
        <translation>Se habría incumplido %1 de los últimos %2 días laborables.</translation>
    </message>
    <message>
        <source>Add a deadline to get an alert when files have not arrived in time.</source>
        <translation>Añada un plazo para recibir una alerta cuando los archivos no lleguen a tiempo.</translation>
    </message>
    <message>
        <source>By a time of day</source>
        <translation>Antes de una hora</translation>
    </message>
    <message>
        <source>In each period</source>
        <translation>En cada periodo</translation>
    </message>
    <message>
        <source>At the end of the month</source>
        <translation>A fin de mes</translation>
    </message>
    <message>
        <source>Due every %1</source>
        <translation>Vence cada %1</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Sugerir</translation>
    </message>
    <message>
        <source>Fills in the days, the time and the number of files that the recorded arrivals would nearly always have met.</source>
        <translation>Rellena los días, la hora y el número de archivos que las llegadas registradas casi siempre habrían cumplido.</translation>
    </message>
    <message>
        <source>Due every:</source>
        <translation>Vence cada:</translation>
    </message>
    <message>
        <source>Grace:</source>
        <translation>Margen:</translation>
    </message>
    <message>
        <source>Counted from:</source>
        <translation>Contado desde:</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Until:</source>
        <translation>Hasta:</translation>
    </message>
    <message>
        <source>Warn ahead by:</source>
        <translation>Avisar antes:</translation>
    </message>
    <message>
        <source>Days of the month:</source>
        <translation>Días del mes:</translation>
    </message>
    <message>
        <source>All; -1 is the last</source>
        <translation>Todos; -1 es el último</translation>
    </message>
    <message>
        <source>Count only the ticked days, without holidays</source>
        <translation>Contar solo los días marcados, sin festivos</translation>
    </message>
    <message>
        <source>That of the watch</source>
        <translation>La de la vigilancia</translation>
    </message>
    <message>
        <source>It is tried against the recorded arrivals as soon as it is valid.</source>
        <translation>Se probará con las llegadas registradas en cuanto sea válido.</translation>
    </message>
    <message>
        <source>Start no step during:</source>
        <translation>Sin pasos durante:</translation>
    </message>
    <message>
        <source>Add another pause</source>
        <translation>Añadir otra pausa</translation>
    </message>
    <message>
        <source>Silence, long waits and pauses</source>
        <translation>Silencio, esperas largas y pausas</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Notificaciones</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Enviar una prueba</translation>
    </message>
    <message>
        <source>Sends a sample alert through the notification that is shown.</source>
        <translation>Envía una alerta de muestra con la notificación mostrada.</translation>
    </message>
    <message>
        <source>Monitor&apos;s address:</source>
        <translation>Dirección del monitor:</translation>
    </message>
    <message>
        <source>Call every:</source>
        <translation>Llamar cada:</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Señal de vida</translation>
    </message>
    <message>
        <source>An outside monitor is called while every enabled watch is watching, so it notices when Watchpost itself has stopped.</source>
        <translation>Se llama a un monitor externo mientras todas las vigilancias activadas vigilan, de modo que note si Watchpost se detiene.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>Se envió la prueba.</translation>
    </message>
    <message>
        <source>%1: files were missing</source>
        <translation>%1: faltaron archivos</translation>
    </message>
    <message>
        <source>%1: %2 late</source>
        <translation>%1: %2 de retraso</translation>
    </message>
    <message>
        <source>%1: %2 to spare</source>
        <translation>%1: %2 de margen</translation>
    </message>
    <message>
        <source>How each day would have gone</source>
        <translation>Cómo habría ido cada día</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Plazo</translation>
    </message>
    <message>
        <source>Watches paused: %1</source>
        <translation>Vigilancias en pausa: %1</translation>
    </message>
    <message>
        <source>Watches resumed: %1</source>
        <translation>Vigilancias reanudadas: %1</translation>
    </message>
    <message>
        <source>Until it is resumed</source>
        <translation>Hasta que se reanude</translation>
    </message>
    <message>
        <source>Pause all watches?</source>
        <translation>¿Pausar todas las vigilancias?</translation>
    </message>
    <message>
        <source>Pause &quot;%1&quot;?</source>
        <translation>¿Pausar &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Files are still recorded, and deadlines still judged. No step starts until the pause ends, also after a restart.</source>
        <translation>Los archivos se siguen registrando y los plazos se siguen evaluando. No empieza ningún paso hasta que termine la pausa, tampoco tras un reinicio.</translation>
    </message>
    <message>
        <source>How long:</source>
        <translation>Duración:</translation>
    </message>
    <message>
        <source>Late: it was due by %1</source>
        <translation>Con retraso: vencía el %1</translation>
    </message>
    <message>
        <source>Came late</source>
        <translation>Llegó tarde</translation>
    </message>
    <message>
        <source>Paused until it is resumed</source>
        <translation>En pausa hasta que se reanude</translation>
    </message>
    <message>
        <source>Paused until %1</source>
        <translation>En pausa hasta %1</translation>
    </message>
    <message>
        <source>Notifications…</source>
        <translation>Notificaciones…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Pausar…</translation>
    </message>
    <message>
        <source>Goes on recording files, but starts no step.</source>
        <translation>Sigue registrando archivos, pero no empieza ningún paso.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Ends the pause.</source>
        <translation>Termina la pausa.</translation>
    </message>
    <message>
        <source>An earlier step deletes the file that this step needs. Put this step before it.</source>
        <translation>Un paso anterior elimina el archivo que este paso necesita. Ponga este paso antes.</translation>
    </message>
    <message>
        <source>Replacing %1 would remove %2, which the watch needs. Choose another place.</source>
        <translation>Reemplazar %1 eliminaría %2, que la vigilancia necesita. Elija otro lugar.</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Name a [[connection]] of type &quot;smtp&quot;.</source>
        <translation>Indique una [[connection]] de tipo &quot;smtp&quot;.</translation>
    </message>
    <message>
        <source>The connection was lost before the answer came. Check whether it was done before you try again.</source>
        <translation>Se perdió la conexión antes de recibir la respuesta. Compruebe si se realizó antes de intentarlo de nuevo.</translation>
    </message>
    <message>
        <source>The folder to which a file is moved when Watchpost gives up on its event.</source>
        <translation>La carpeta a la que se mueve un archivo cuando Watchpost desiste de su evento.</translation>
    </message>
    <message>
        <source>The event of &quot;%1&quot; has failed: %2 Fix the cause, then retry or discard it.</source>
        <translation>El evento de &quot;%1&quot; ha fallado: %2 Corrija la causa y luego reinténtelo o descártelo.</translation>
    </message>
    <message>
        <source>%1 events have failed. The latest is &quot;%2&quot;: %3 Fix the cause, then retry or discard them.</source>
        <translation>Han fallado %1 eventos. El último es &quot;%2&quot;: %3 Corrija la causa y luego reinténtelos o descártelos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held as unusual: %2 Look at it, then release or discard it.</source>
        <translation>&quot;%1&quot; está retenido por inusual: %2 Revíselo y luego libérelo o descártelo.</translation>
    </message>
    <message>
        <source>%1 files are held as unusual. The latest is &quot;%2&quot;: %3 Look at them, then release or discard them.</source>
        <translation>Hay %1 archivos retenidos por inusuales. El último es &quot;%2&quot;: %3 Revíselos y luego libérelos o descártelos.</translation>
    </message>
    <message>
        <source>It waits for its stability check, which needs %1 with no change.</source>
        <translation>Espera su comprobación de estabilidad, que necesita %1 sin cambios.</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>Its size is %1, and minimum_size asks for %2. It will come when it has grown.</source>
        <translation>Su tamaño es %1 y minimum_size pide %2. Llegará cuando haya crecido.</translation>
    </message>
    <message>
        <source>Some files in %1 may be missing from its listing. %2. Move files away, or have the server&apos;s limit raised.</source>
        <translation>Puede que falten archivos de %1 en su listado. %2. Retire archivos o pida que suban el límite del servidor.</translation>
    </message>
    <message>
        <source>It has more than one file.</source>
        <translation>Tiene más de un archivo.</translation>
    </message>
    <message>
        <source>The checkpoint for Hop is in %1. Hop reads it as %3.json in its state directory. Known files: %2.</source>
        <translation>El punto de control para Hop está en %1. Hop lo lee como %3.json en su directorio de estado. Archivos conocidos: %2.</translation>
    </message>
    <message>
        <source>Gave up sending an alert.</source>
        <translation>Se desistió de enviar una alerta.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 files due by %3 arrived so far.</source>
        <translation>Por ahora solo hay %1 de los %2 archivos esperados para %3.</translation>
    </message>
    <message>
        <source>1 event has failed. Fix the cause, then use retry.</source>
        <translation>Ha fallado 1 evento. Corrija la causa y luego use retry.</translation>
    </message>
    <message>
        <source>%1 events have failed. Fix the cause, then use retry.</source>
        <translation>Han fallado %1 eventos. Corrija la causa y luego use retry.</translation>
    </message>
    <message>
        <source>1 file was already there, and was passed over.</source>
        <translation>1 archivo ya estaba y se omitió.</translation>
    </message>
    <message>
        <source>%1 files were already there, and were passed over.</source>
        <translation>%1 archivos ya estaban y se omitieron.</translation>
    </message>
    <message>
        <source>To process such files, use reprocess, or first_start = &quot;EMIT_EXISTING&quot; (--existing) on a first start.</source>
        <translation>Para procesar esos archivos, use reprocess, o first_start = &quot;EMIT_EXISTING&quot; (--existing) en un primer inicio.</translation>
    </message>
    <message>
        <source>Its %1 event will be tried again, after attempt %2 of %3. Step %4 said: %5</source>
        <translation>Su evento %1 se reintentará, tras el intento %2 de %3. El paso %4 dijo: %5</translation>
    </message>
    <message>
        <source>Watchpost gave up on its %1 event, which waits for retry or discard. Step %2 said: %3</source>
        <translation>Watchpost desistió de su evento %1, que espera a que se reintente o descarte. El paso %2 dijo: %3</translation>
    </message>
    <message>
        <source>This line is in another encoding.</source>
        <translation>Esta línea tiene otra codificación.</translation>
    </message>
    <message>
        <source>The watch &quot;%1&quot; takes the files from there, and they come back to this watch, without end. Choose another folder, or filters that keep them apart.</source>
        <translation>La vigilancia &quot;%1&quot; toma los archivos de allí, y vuelven a esta vigilancia sin fin. Elija otra carpeta o filtros que los separen.</translation>
    </message>
    <message>
        <source>The watch &quot;%1&quot; also moves or deletes files like &quot;%2&quot; there, and whichever comes second misses them. Give the two different filters, or put all steps into one watch.</source>
        <translation>La vigilancia &quot;%1&quot; también mueve o elimina allí archivos como &quot;%2&quot;, y la que llega segunda los pierde. Deles filtros distintos o ponga todos los pasos en una sola vigilancia.</translation>
    </message>
    <message>
        <source>There is no field %1 here, so it stays as it is written.</source>
        <translation>Aquí no existe el campo %1, así que queda tal como está escrito.</translation>
    </message>
    <message>
        <source>A path takes :name, :stem, :extension or :folder, and the date a format, as in {date:%Y-%m}.</source>
        <translation>Una ruta admite :name, :stem, :extension o :folder, y la fecha un formato, como {date:%Y-%m}.</translation>
    </message>
    <message>
        <source>Only the topics of a group have it. Add the watch to a [[group]].</source>
        <translation>Solo lo tienen los temas de un grupo. Añada la vigilancia a un [[group]].</translation>
    </message>
    <message>
        <source>Only a command with produces has it.</source>
        <translation>Solo lo tiene un comando con produces.</translation>
    </message>
    <message>
        <source>The nearest is {%1}.</source>
        <translation>El más parecido es {%1}.</translation>
    </message>
    <message>
        <source>Use one such as {short_filename} or {date}, or capture it from the path, as in fields = &apos;(?&lt;%1&gt;[^_/]+)_&apos;.</source>
        <translation>Use uno como {short_filename} o {date}, o captúrelo de la ruta, como en fields = &apos;(?&lt;%1&gt;[^_/]+)_&apos;.</translation>
    </message>
    <message>
        <source>This step has %1.</source>
        <translation>Este paso tiene %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken literally. Write a variable with braces: ${%2}.</source>
        <translation>&quot;%1&quot; se toma literalmente. Escriba la variable con llaves: ${%2}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Windows path. Write the path on this machine, such as /mnt/share/in, where the share is mounted.</source>
        <translation>&quot;%1&quot; es una ruta de Windows. Escriba la ruta de esta máquina donde está montado el recurso, como /mnt/share/in.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as a path on this machine. For a server, use a [[connection]], or a root like sftp://%2/%3.</source>
        <translation>&quot;%1&quot; se toma como una ruta de esta máquina. Para un servidor, use una [[connection]] o una raíz como sftp://%2/%3.</translation>
    </message>
    <message>
        <source>There is no file %1. Create it, or correct the path. A relative path starts at the configuration&apos;s folder.</source>
        <translation>No existe el archivo %1. Créelo o corrija la ruta. Una ruta relativa parte de la carpeta de la configuración.</translation>
    </message>
    <message>
        <source>No shell splits an item at its spaces. Write one item for each argument: %1</source>
        <translation>Ningún intérprete divide un elemento por sus espacios. Escriba un elemento por argumento: %1</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; cannot be found, or may not be run. Install it, or write its whole path and check its permissions.</source>
        <translation>El programa &quot;%1&quot; no se encuentra o no se puede ejecutar. Instálelo, o escriba su ruta completa y revise sus permisos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a regular expression, but is matched literally, as a wildcard. Write it like &quot;*.txt&quot;, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>&quot;%1&quot; parece una expresión regular, pero se compara literalmente, como comodín. Escríbalo como &quot;*.txt&quot; o ponga pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one pattern, and is matched literally. For several, write a list: %2</source>
        <translation>&quot;%1&quot; es un solo patrón y se compara literalmente. Para varios, escriba una lista: %2</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Write &quot;%2&quot; for any one character there, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>En un comodín, %1 se compara literalmente. Escriba &quot;%2&quot; para un carácter cualquiera en ese lugar o ponga pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>A pattern has no fields, so %1 is matched literally. Write &quot;%2&quot;.</source>
        <translation>Un patrón no tiene campos, así que %1 se compara literalmente. Escriba &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is probably a wildcard, but is read as a regular expression. Set pattern_syntax = &quot;WILDCARD&quot;, or write &apos;%2&apos;.</source>
        <translation>&quot;%1&quot; es probablemente un comodín, pero se lee como expresión regular. Ponga pattern_syntax = &quot;WILDCARD&quot; o escriba &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>As a wildcard, &quot;%1&quot; would match: set pattern_syntax = &quot;WILDCARD&quot;.</source>
        <translation>Como comodín, &quot;%1&quot; coincidiría: ponga pattern_syntax = &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>As a regular expression, &quot;%1&quot; would match: set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>Como expresión regular, &quot;%1&quot; coincidiría: ponga pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>Further faults are not listed. Fix these first.</source>
        <translation>No se muestran más errores. Corrija primero estos.</translation>
    </message>
    <message>
        <source>There is no such file. Make it with &quot;watchpost-cli init FOLDER&quot;, name another with --config, or watch one folder with &quot;watchpost-cli run FOLDER&quot;.</source>
        <translation>No existe ese archivo. Créelo con &quot;watchpost-cli init CARPETA&quot;, indique otro con --config o vigile una carpeta con &quot;watchpost-cli run CARPETA&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time. Write milliseconds, or text like &quot;30s&quot;, &quot;5m&quot;, &quot;1.5h&quot; or &quot;1d&quot;.</source>
        <translation>&quot;%1&quot; no es una duración. Escriba milisegundos o un texto como &quot;30s&quot;, &quot;5m&quot;, &quot;1.5h&quot; o &quot;1d&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write bytes, or text like &quot;10MB&quot; or &quot;1.5GiB&quot;.</source>
        <translation>&quot;%1&quot; no es un tamaño. Escriba bytes o un texto como &quot;10MB&quot; o &quot;1.5GiB&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is blank, so a new history would start in another folder. Set the variable, or give it a default, as in ${NAME:-/var/lib/watchpost}.</source>
        <translation>&quot;%1&quot; está vacío, así que empezaría un historial nuevo en otra carpeta. Defina la variable o dele un valor predeterminado, como ${NAME:-/var/lib/watchpost}.</translation>
    </message>
    <message>
        <source>%1 is blank, which leaves &quot;%2&quot;. Set the variable, or give it a default, as in ${NAME:-/srv/files}.</source>
        <translation>%1 está vacía, con lo que queda &quot;%2&quot;. Defina la variable o dele un valor predeterminado, como ${NAME:-/srv/files}.</translation>
    </message>
    <message>
        <source>A real run writes to %1 on the server.</source>
        <translation>Una ejecución real escribe en %1, en el servidor.</translation>
    </message>
    <message>
        <source>Write: %1</source>
        <translation>Escriba: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a shell, and none is used: the program gets it as text.</source>
        <translation>&quot;%1&quot; necesita un shell y no se usa ninguno: el programa lo recibe como texto.</translation>
    </message>
    <message>
        <source>See its output.</source>
        <translation>Consulte su salida.</translation>
    </message>
    <message>
        <source>%1 was ended by signal %2.</source>
        <translation>%1 terminó por la señal %2.</translation>
    </message>
    <message>
        <source>%1 ended with exit code %2.</source>
        <translation>%1 terminó con el código de salida %2.</translation>
    </message>
    <message>
        <source>This folder is on the server.</source>
        <translation>Esta carpeta está en el servidor.</translation>
    </message>
    <message>
        <source>This folder is on the server %1.</source>
        <translation>Esta carpeta está en el servidor %1.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Search this page</source>
        <translation>Buscar en esta página</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>New topic…</source>
        <translation>Nuevo tema…</translation>
    </message>
    <message>
        <source>Makes a watch, and adds it to this group.</source>
        <translation>Crea una vigilancia y la añade a este grupo.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin clave</translation>
    </message>
    <message>
        <source>The topics have no file to try the key on.</source>
        <translation>Los temas no tienen ningún archivo con el que probar la clave.</translation>
    </message>
    <message>
        <source>This folder is on the computer that runs the watch.</source>
        <translation>Esta carpeta está en el equipo que ejecuta la vigilancia.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Choose the folder of the copy. The original watches %1.</source>
        <translation>Elija la carpeta de la copia. El original vigila %1.</translation>
    </message>
    <message>
        <source>It starts when you save the group.</source>
        <translation>Se inicia al guardar el grupo.</translation>
    </message>
    <message>
        <source>New topic</source>
        <translation>Nuevo tema</translation>
    </message>
    <message>
        <source>Rewrites the command as sh -c, with each field as an argument, so that file names stay text.</source>
        <translation>Reescribe el comando como sh -c, con cada campo como argumento, para que los nombres de archivo sigan siendo texto.</translation>
    </message>
    <message>
        <source>Use a shell</source>
        <translation>Usar un shell</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Elegir una carpeta</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>If the watch has failed, it is then started again.</source>
        <translation>Si la vigilancia ha fallado, después se inicia de nuevo.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Show the first topic</source>
        <translation>Mostrar el primer tema</translation>
    </message>
    <message>
        <source>Watch:</source>
        <translation>Vigilancia:</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>Sin marcar</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplicar…</translation>
    </message>
    <message>
        <source>Makes a watch with the same settings and steps, for another folder.</source>
        <translation>Crea una vigilancia con los mismos ajustes y pasos, para otra carpeta.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>The language changes when you next start Watchpost.</source>
        <translation>El idioma cambia la próxima vez que inicie Watchpost.</translation>
    </message>
    <message>
        <source>Show the watches</source>
        <translation>Mostrar las vigilancias</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Stop these %1 watches?</source>
        <translation>¿Detener estas %1 vigilancias?</translation>
    </message>
    <message>
        <source>No file is taken until they start again. What comes meanwhile is found then.</source>
        <translation>No se toma ningún archivo hasta que vuelvan a iniciarse. Lo que llegue mientras tanto se encontrará entonces.</translation>
    </message>
    <message>
        <source>Pause these %1 watches?</source>
        <translation>¿Pausar estas %1 vigilancias?</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>Says that you have seen it. It stays on the list until it is fixed.</source>
        <translation>Indica que lo ha visto. Sigue en la lista hasta que se corrija.</translation>
    </message>
    <message>
        <source>%1 watches</source>
        <translation>%1 vigilancias</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Requiere atención</translation>
    </message>
    <message>
        <source>On time: due by %1, and came at %2.</source>
        <translation>A tiempo: plazo hasta %1, llegada: %2.</translation>
    </message>
    <message>
        <source>Late: due by %1, but came at %2.</source>
        <translation>Con retraso: plazo hasta %1, llegada: %2.</translation>
    </message>
    <message>
        <source>Due by %1. Files so far: %2 of %3.</source>
        <translation>Plazo hasta %1. Archivos hasta ahora: %2 de %3.</translation>
    </message>
    <message>
        <source>Missing since %1. Files so far: %2 of %3.</source>
        <translation>Falta desde %1. Archivos hasta ahora: %2 de %3.</translation>
    </message>
    <message>
        <source>Files came</source>
        <translation>Llegadas</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>A tiempo</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Con fallo: %1</translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation>Retenidos: %1</translation>
    </message>
    <message>
        <source>Deadlines missed: %1 of %2</source>
        <translation>Plazos incumplidos: %1 de %2</translation>
    </message>
    <message>
        <source>Its history cannot be read.</source>
        <translation>No se puede leer su historial.</translation>
    </message>
    <message>
        <source>Not ready yet: %1. Ready, but not delivered yet: %2.</source>
        <translation>Aún no listos: %1. Listos, pero sin entregar: %2.</translation>
    </message>
    <message>
        <source>Last came</source>
        <translation>Última llegada</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 problema</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 problemas</translation>
    </message>
    <message>
        <source>Acknowledged: %1</source>
        <translation>Reconocidos: %1</translation>
    </message>
    <message>
        <source>The worst %1 are listed.</source>
        <translation>Se muestran los %1 más graves.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Sin alertas</translation>
    </message>
    <message>
        <source>But 1 watch is not running.</source>
        <translation>Pero 1 vigilancia no está en marcha.</translation>
    </message>
    <message>
        <source>But %1 watches are not running.</source>
        <translation>Pero %1 vigilancias no están en marcha.</translation>
    </message>
    <message>
        <source>But no watch is enabled.</source>
        <translation>Pero no hay ninguna vigilancia activada.</translation>
    </message>
    <message>
        <source>But 1 file is being retried.</source>
        <translation>Pero se está reintentando 1 archivo.</translation>
    </message>
    <message>
        <source>But %1 files are being retried.</source>
        <translation>Pero se están reintentando %1 archivos.</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>Todo en orden</translation>
    </message>
    <message>
        <source>Nothing is late, and nothing has failed.</source>
        <translation>Nada lleva retraso y nada ha fallado.</translation>
    </message>
    <message>
        <source>No watch matches.</source>
        <translation>Ninguna vigilancia coincide.</translation>
    </message>
    <message>
        <source>Shows today&apos;s files and deadlines, hour by hour.</source>
        <translation>Muestra los archivos y plazos de hoy, hora por hora.</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 días</translation>
    </message>
    <message>
        <source>Shows how each of the last 30 days went.</source>
        <translation>Muestra cómo fue cada uno de los últimos 30 días.</translation>
    </message>
    <message>
        <source>Shows only the watches whose files are late.</source>
        <translation>Muestra solo las vigilancias cuyos archivos llevan retraso.</translation>
    </message>
    <message>
        <source>Shows only the watches that have failed files, or cannot work.</source>
        <translation>Muestra solo las vigilancias con archivos fallidos o que no pueden funcionar.</translation>
    </message>
    <message>
        <source>Shows only the watches with files that are not ready, or not delivered yet.</source>
        <translation>Muestra solo las vigilancias con archivos que aún no están listos o entregados.</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Detenidas</translation>
    </message>
    <message>
        <source>Shows only the watches that are not running.</source>
        <translation>Muestra solo las vigilancias que no están en marcha.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Shows only the watches with these words in their name, tags, state or last file.</source>
        <translation>Muestra solo las vigilancias con estas palabras en su nombre, etiquetas, estado o último archivo.</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Fallando</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascada</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Silenciosa</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Only the events of this time are shown. Click to show all.</source>
        <translation>Solo se muestran los eventos de este periodo. Haga clic para verlos todos.</translation>
    </message>
    <message>
        <source>No such file came in this time.</source>
        <translation>No llegó ningún archivo así en este periodo.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>No tag</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Save the file with Unix or Windows line ends.</source>
        <translation>Guarde el archivo con finales de línea de Unix o Windows.</translation>
    </message>
    <message>
        <source>The + button adds a line for each.</source>
        <translation>El botón + añade una línea para cada uno.</translation>
    </message>
    <message>
        <source>{filename} and {local_file} are whole paths, so all their folders would be made below the destination. Write {short_filename} or {local_file:name}.</source>
        <translation>{filename} y {local_file} son rutas completas, así que todas sus carpetas se crearían bajo el destino. Escriba {short_filename} o {local_file:name}.</translation>
    </message>
    <message>
        <source>Only &quot;~/&quot; stands for a home folder. Write the whole path, or &quot;~/%1&quot; if it is in your own.</source>
        <translation>Solo &quot;~/&quot; representa una carpeta personal. Escriba la ruta completa, o &quot;~/%1&quot; si está dentro de la suya.</translation>
    </message>
    <message>
        <source>This is a folder, and its %1 is taken literally. Put the pattern into include, and set recursive for subfolders.</source>
        <translation>Esto es una carpeta, y su %1 se toma literalmente. Ponga el patrón en include y active recursive para las subcarpetas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one pattern, and is matched literally. For several, add a deadline for each: %2</source>
        <translation>&quot;%1&quot; es un solo patrón y se compara literalmente. Para varios, añada un plazo para cada uno: %2</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Put the names to leave out into exclude, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>En un comodín, %1 se compara literalmente. Ponga en exclude los nombres que quiera omitir, o use pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Write &quot;%2&quot;, and set ignore_case = true.</source>
        <translation>En un comodín, %1 se compara literalmente. Escriba &quot;%2&quot; y use ignore_case = true.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must match the whole name, and not only a part of it. Write &apos;%2&apos;.</source>
        <translation>&quot;%1&quot; debe coincidir con el nombre entero, no solo con una parte. Escriba &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is blank, so the configuration&apos;s own folder would be watched. Set the variable, or give it a default, as in ${NAME:-/srv/files}.</source>
        <translation>&quot;%1&quot; está vacío, así que se vigilaría la carpeta de la propia configuración. Defina la variable o dele un valor predeterminado, como en ${NAME:-/srv/files}.</translation>
    </message>
    <message>
        <source>A step has given it a private name. That step&apos;s watch finishes it, also after a crash. If it stays, look at it, and rename or remove it.</source>
        <translation>Un paso le ha dado un nombre privado. La vigilancia de ese paso lo termina, también tras un fallo. Si se queda así, revíselo y cámbiele el nombre o elimínelo.</translation>
    </message>
    <message>
        <source>The discarded version of &quot;%1&quot; is kept as %2, because its name has been taken again.</source>
        <translation>La versión descartada de &quot;%1&quot; se conserva como %2, porque su nombre vuelve a estar ocupado.</translation>
    </message>
    <message>
        <source>A program has its sidecar &quot;%1&quot; open for writing, so its next step waits until that is closed.</source>
        <translation>Un programa tiene abierto para escritura su archivo acompañante &quot;%1&quot;, así que el siguiente paso espera a que se cierre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left under a private name by a move, and has its name back.</source>
        <translation>Un movimiento dejó &quot;%1&quot; con un nombre privado, y ya ha recuperado el suyo.</translation>
    </message>
    <message>
        <source>Warning: a step is half done for &quot;%1&quot;, which may have the hidden name %2. Run the watch first, or rename that file afterwards.</source>
        <translation>Aviso: hay un paso a medias para &quot;%1&quot;, que puede tener el nombre oculto %2. Ejecute antes la vigilancia, o cambie después el nombre de ese archivo.</translation>
    </message>
    <message>
        <source>Its %1 event will be tried again, and has used no attempt. Step %2 said: %3</source>
        <translation>Su evento %1 se intentará de nuevo y no ha gastado ningún intento. El paso %2 dijo: %3</translation>
    </message>
</context>
</TS>

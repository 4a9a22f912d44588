<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Tr</name>
    <message>
        <source>&quot;%1&quot; is not a time zone. Write it like &quot;Europe/Berlin&quot;.</source>
        <translation>« %1 » n’est pas un fuseau horaire. Écrivez-le comme &quot;Europe/Berlin&quot;.</translation>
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
        <translation>%1 jours</translation>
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
        <translation>Indiquez seulement le nom ou l’adresse du serveur&#xa0;; «&#xa0;user&#xa0;» et «&#xa0;port&#xa0;» ont leurs propres clés.</translation>
    </message>
    <message>
        <source>Write the name of a remote made with &quot;rclone config&quot;, such as &quot;partner:&quot;.</source>
        <translation>Indiquez le nom d’un stockage distant créé avec «&#xa0;rclone config&#xa0;», par exemple «&#xa0;partner:&#xa0;».</translation>
    </message>
    <message>
        <source>Correct this line; the file is TOML.</source>
        <translation>Corrigez cette ligne&#xa0;; le fichier est en TOML.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>Put text with backslashes in single quotes, as in &apos;.*\.csv&apos;.</source>
        <translation>Placez le texte contenant des barres obliques inverses entre apostrophes, comme dans &apos;.*\.csv&apos;.</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>Ne gardez que l’un des deux.</translation>
    </message>
    <message>
        <source>Put text in straight quotes, and write numbers with digits only.</source>
        <translation>Placez le texte entre guillemets droits et écrivez les nombres uniquement en chiffres.</translation>
    </message>
    <message>
        <source>This line is nested too deeply. Correct it; the file is TOML.</source>
        <translation>Cette ligne est trop profondément imbriquée. Corrigez-la&#xa0;; le fichier est en TOML.</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the configuration file.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure plus dans le fichier de configuration.</translation>
    </message>
    <message>
        <source>%1 was also changed in the file while this dialog was open. Cancel, and open it again to see that change.</source>
        <translation>%1 a aussi changé dans le fichier pendant que cette fenêtre était ouverte. Annulez, puis rouvrez-la pour voir la modification.</translation>
    </message>
    <message>
        <source>A watch with the name or ID of &quot;%1&quot; is already there. Remove it first.</source>
        <translation>Une surveillance ayant le nom ou l’ID de «&#xa0;%1&#xa0;» existe déjà. Supprimez-la d’abord.</translation>
    </message>
    <message>
        <source>Another program changed the file just now. Try again.</source>
        <translation>Un autre programme vient de modifier le fichier. Réessayez.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Check its permissions and the free space.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2. Vérifiez ses permissions et l’espace libre.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>This change does not fit the way the file is written. Make it in a text editor.</source>
        <translation>Cette modification est incompatible avec la façon dont le fichier est écrit. Faites-la dans un éditeur de texte.</translation>
    </message>
    <message>
        <source>No watch is named &quot;%1&quot;.</source>
        <translation>Aucune surveillance ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice. Keep one.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois. N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already belongs to the group &quot;%2&quot;. A watch can be in one group only.</source>
        <translation>«&#xa0;%1&#xa0;» appartient déjà au groupe «&#xa0;%2&#xa0;». Une surveillance ne peut être que dans un seul groupe.</translation>
    </message>
    <message>
        <source>batch_min_delay_ms (%1) is above batch_max_delay_ms (%2). Lower the one or raise the other.</source>
        <translation>batch_min_delay_ms (%1) dépasse batch_max_delay_ms (%2). Diminuez l’un ou augmentez l’autre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among this group&apos;s topics. Add it there, or remove it here.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des sujets de ce groupe. Ajoutez-le aux sujets ou retirez-le d’ici.</translation>
    </message>
    <message>
        <source>It has %1 captures, and needs exactly one, as in &apos;_(\d{8})&apos;. Write other brackets as (?:...).</source>
        <translation>L’expression a %1 captures&#xa0;; il en faut exactement une, comme dans &apos;_(\d{8})&apos;. Écrivez les autres parenthèses sous la forme (?:...).</translation>
    </message>
    <message>
        <source>Another group is named &quot;%1&quot;. Choose another name.</source>
        <translation>Un autre groupe s’appelle «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>It names files, so it cannot hold &quot;/&quot;, start with &quot;.&quot; or pass 128 bytes. Choose another.</source>
        <translation>Ce nom sert à nommer des fichiers&#xa0;: il ne peut ni contenir «&#xa0;/&#xa0;», ni commencer par «&#xa0;.&#xa0;», ni dépasser 128 octets. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>It cannot be read: %1. Check the path and its permissions.</source>
        <translation>Lecture impossible&#xa0;: %1. Vérifiez le chemin et ses permissions.</translation>
    </message>
    <message>
        <source>It has no Watch ID, so its history starts anew.</source>
        <translation>Sans ID de surveillance, son historique repart de zéro.</translation>
    </message>
    <message>
        <source>It names no state folder. Set state_dir to the folder that holds Hop&apos;s checkpoint, or its history starts anew.</source>
        <translation>Aucun dossier d’état n’est indiqué. Réglez state_dir sur le dossier du point de reprise de Hop, sinon l’historique repart de zéro.</translation>
    </message>
    <message>
        <source>The password in its address was left out. Make a connection with a secret for it.</source>
        <translation>Le mot de passe de son adresse a été omis. Créez pour cela une connexion avec un secret.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no counterpart here, and was left out.</source>
        <translation>&lt;%1&gt; n’a pas d’équivalent ici et a été omis.</translation>
    </message>
    <message>
        <source>This is not valid XML (line %1: %2). Choose a pipeline saved by Apache Hop (.hpl).</source>
        <translation>Ce XML n’est pas valide (ligne %1&#xa0;: %2). Choisissez un pipeline enregistré par Apache Hop (.hpl).</translation>
    </message>
    <message>
        <source>It has no Watch Files transform. Choose another pipeline.</source>
        <translation>Il ne contient aucune transformation Watch Files. Choisissez un autre pipeline.</translation>
    </message>
    <message>
        <source>These transforms were not carried over: %1. Add actions that do their work.</source>
        <translation>Ces transformations n’ont pas été reprises&#xa0;: %1. Ajoutez des actions équivalentes.</translation>
    </message>
    <message>
        <source>It is in a subfolder, and this watch does not enter subfolders. Turn on &quot;recursive&quot; to include it.</source>
        <translation>Il est dans un sous-dossier, et cette surveillance ne parcourt pas les sous-dossiers. Activez «&#xa0;recursive&#xa0;» pour l’inclure.</translation>
    </message>
    <message>
        <source>Its folder &quot;%1&quot; matches &quot;%2&quot; in exclude_folders. Remove that pattern to include it.</source>
        <translation>Son dossier «&#xa0;%1&#xa0;» correspond à «&#xa0;%2&#xa0;» dans exclude_folders. Retirez ce motif pour l’inclure.</translation>
    </message>
    <message>
        <source>Its name matches the exclude pattern &quot;%1&quot;. Rename the file or change the pattern.</source>
        <translation>Son nom correspond au motif d’exclusion «&#xa0;%1&#xa0;». Renommez le fichier ou modifiez le motif.</translation>
    </message>
    <message>
        <source>Its name matches &quot;%1&quot;, which skip_temporary_names passes over. It will come when it is renamed.</source>
        <translation>Son nom correspond à «&#xa0;%1&#xa0;», que skip_temporary_names ignore. Il sera signalé une fois renommé.</translation>
    </message>
    <message>
        <source>It is a marker (done_file is &quot;%1&quot;). Markers release other files and give no events.</source>
        <translation>C’est un fichier témoin (done_file vaut «&#xa0;%1&#xa0;»). Les fichiers témoins libèrent d’autres fichiers et ne produisent aucun événement.</translation>
    </message>
    <message>
        <source>Its name matches no include pattern (%1). Rename the file or add a pattern.</source>
        <translation>Son nom ne correspond à aucun motif d’inclusion (%1). Renommez le fichier ou ajoutez un motif.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une expression régulière&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is watched by this same watch, so each file would come round again. Choose a place outside the watched folder, or add its folder to exclude_folders.</source>
        <translation>%1 est couvert par cette même surveillance&#xa0;: chaque fichier reviendrait en boucle. Choisissez un emplacement hors du dossier surveillé ou ajoutez son dossier à exclude_folders.</translation>
    </message>
    <message>
        <source>The state folder %1 is inside the watched folder %2. Set state_dir to a folder outside it.</source>
        <translation>Le dossier d’état %1 est dans le dossier surveillé %2. Réglez state_dir sur un dossier situé en dehors.</translation>
    </message>
    <message>
        <source>The state folder %1 is on a network mount, where locks and saves are not safe. Set state_dir to a local folder.</source>
        <translation>Le dossier d’état %1 est sur un montage réseau, où verrous et enregistrements ne sont pas fiables. Réglez state_dir sur un dossier local.</translation>
    </message>
    <message>
        <source>%1 is a temporary folder. If the system empties it, the history is lost. Choose a lasting one.</source>
        <translation>%1 est un dossier temporaire. Si le système le vide, l’historique est perdu. Choisissez un dossier permanent.</translation>
    </message>
    <message>
        <source>This release reads version 1, not &quot;%1&quot;. Correct it, or update Watchpost.</source>
        <translation>Ce logiciel lit la version 1, pas «&#xa0;%1&#xa0;». Corrigez-la ou mettez Watchpost à jour.</translation>
    </message>
    <message>
        <source>It belongs to a watch. Move it below a [[watch]] or [defaults] line.</source>
        <translation>Cette clé relève d’une surveillance. Placez-la sous une ligne [[watch]] ou [defaults].</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>Cette clé n’existe pas.</translation>
    </message>
    <message>
        <source>Write it as [[%1]].</source>
        <translation>Écrivez [[%1]].</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>Cette table n’existe pas.</translation>
    </message>
    <message>
        <source>Write it as [%1].</source>
        <translation>Écrivez [%1].</translation>
    </message>
    <message>
        <source>This takes one value, not a list.</source>
        <translation>Une seule valeur est attendue, pas une liste.</translation>
    </message>
    <message>
        <source>Its values must be text. Put a name with dots in quotes.</source>
        <translation>Ses valeurs doivent être du texte. Placez entre guillemets les noms contenant des points.</translation>
    </message>
    <message>
        <source>Another connection is named &quot;%1&quot;. Choose another name.</source>
        <translation>Une autre connexion s’appelle «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>It is larger than 8 MiB, which no configuration is. Check the path.</source>
        <translation>Le fichier dépasse 8 Mio, ce qui est trop pour une configuration. Vérifiez le chemin.</translation>
    </message>
    <message>
        <source>A label, unique in the file. Changing it keeps the history if the watch has an ID.</source>
        <translation>Un libellé, unique dans le fichier. Le changer conserve l’historique si la surveillance a un ID.</translation>
    </message>
    <message>
        <source>Names the saved state: letters, digits, _ and -, at most 128. The name stands in when it is not set. A new ID starts a new history.</source>
        <translation>Nomme l’état enregistré&#xa0;: lettres, chiffres, _ et -, 128 au plus. À défaut, le nom en tient lieu. Un nouvel ID démarre un nouvel historique.</translation>
    </message>
    <message>
        <source>Whether the watch starts with the others.</source>
        <translation>Indique si la surveillance démarre avec les autres.</translation>
    </message>
    <message>
        <source>The folder to watch: a path, a file: URI or sftp://user@host:port/path. With a connection, a path there.</source>
        <translation>Le dossier à surveiller&#xa0;: un chemin, un URI file: ou sftp://user@host:port/path. Avec une connexion, un chemin sur celle-ci.</translation>
    </message>
    <message>
        <source>The name of the connection through which the folder is reached.</source>
        <translation>Le nom de la connexion qui donne accès au dossier.</translation>
    </message>
    <message>
        <source>Where the saved state lives: outside the watched folder, on a local disk. By default $XDG_STATE_HOME/watchpost.</source>
        <translation>L’emplacement de l’état enregistré&#xa0;: hors du dossier surveillé, sur un disque local. Par défaut, $XDG_STATE_HOME/watchpost.</translation>
    </message>
    <message>
        <source>How patterns are read. In a wildcard, * is any text and ? is one character. Either kind must match the whole file name.</source>
        <translation>La syntaxe des motifs. Avec les jokers, * remplace tout texte et&#xa0;? un caractère. Dans les deux cas, le motif doit correspondre au nom de fichier entier.</translation>
    </message>
    <message>
        <source>Only files whose name matches one of these patterns. Empty includes all.</source>
        <translation>Seulement les fichiers dont le nom correspond à l’un de ces motifs. Si la liste est vide, tous sont inclus.</translation>
    </message>
    <message>
        <source>Never files whose name matches one of these patterns, even if they are included.</source>
        <translation>Jamais les fichiers dont le nom correspond à l’un de ces motifs, même s’ils sont inclus.</translation>
    </message>
    <message>
        <source>Patterns match capital and small letters alike.</source>
        <translation>Les motifs ne distinguent pas les majuscules des minuscules.</translation>
    </message>
    <message>
        <source>Folders whose name matches one of these patterns are never entered.</source>
        <translation>Les dossiers dont le nom correspond à l’un de ces motifs ne sont jamais parcourus.</translation>
    </message>
    <message>
        <source>Passes over files named .*, ~$*, *.tmp, *.part, *.filepart, *.partial and *.crdownload.</source>
        <translation>Ignore les fichiers nommés .*, ~$*, *.tmp, *.part, *.filepart, *.partial et *.crdownload.</translation>
    </message>
    <message>
        <source>Also watches every folder below this one.</source>
        <translation>Surveille aussi tous les sous-dossiers.</translation>
    </message>
    <message>
        <source>Which changes give an event. The others are recorded, and counted as suppressed.</source>
        <translation>Les changements qui produisent un événement. Les autres sont consignés et comptés comme écartés.</translation>
    </message>
    <message>
        <source>What happens to the files already there when there is no saved state. EMIT_EXISTING processes them; the other two pass over them.</source>
        <translation>Le sort des fichiers déjà présents en l’absence d’état enregistré. EMIT_EXISTING les traite&#xa0;; les deux autres valeurs les ignorent.</translation>
    </message>
    <message>
        <source>How changes are noticed. AUTO uses the kernel&apos;s notifications on local disks, and polls elsewhere. NATIVE fails where it would have to poll.</source>
        <translation>Le mode de détection des changements. AUTO utilise les notifications du noyau sur les disques locaux et la scrutation ailleurs. NATIVE échoue là où il faudrait scruter.</translation>
    </message>
    <message>
        <source>The pause between scans when polling, and before a failed scan is tried again.</source>
        <translation>La pause entre deux analyses en scrutation, et avant de retenter une analyse en échec.</translation>
    </message>
    <message>
        <source>The pause between the full scans that back up the kernel&apos;s notifications.</source>
        <translation>La pause entre les analyses complètes qui doublent les notifications du noyau.</translation>
    </message>
    <message>
        <source>How many notifications may wait. Beyond that, a full scan takes their place.</source>
        <translation>Le nombre de notifications pouvant attendre. Au-delà, une analyse complète les remplace.</translation>
    </message>
    <message>
        <source>How many folders are listed at once. 0 is automatic; 1 keeps all listing on the watch&apos;s own thread.</source>
        <translation>Le nombre de dossiers listés à la fois. 0&#xa0;: automatique&#xa0;; 1&#xa0;: tout est listé dans le thread de la surveillance.</translation>
    </message>
    <message>
        <source>The watch fails, losing nothing, beyond this many files, waiting files or folders.</source>
        <translation>Au-delà de ce nombre de fichiers, de fichiers en attente ou de dossiers, la surveillance échoue sans rien perdre.</translation>
    </message>
    <message>
        <source>Waits until a file&apos;s size and time have stopped changing.</source>
        <translation>Attend que la taille et la date d’un fichier ne changent plus.</translation>
    </message>
    <message>
        <source>How old a file must be before it is ready.</source>
        <translation>L’âge qu’un fichier doit atteindre pour être prêt.</translation>
    </message>
    <message>
        <source>How many looks after the first must find the file unchanged.</source>
        <translation>Le nombre de contrôles, après le premier, qui doivent trouver le fichier inchangé.</translation>
    </message>
    <message>
        <source>The least time between those looks.</source>
        <translation>Le délai minimal entre ces contrôles.</translation>
    </message>
    <message>
        <source>Whether age counts from the file&apos;s own time, or from when this version was first seen. Choose OBSERVED if the writer&apos;s clock may be wrong.</source>
        <translation>Indique si l’âge part de la date du fichier ou de la première détection de cette version. Choisissez OBSERVED si l’horloge de l’émetteur peut être fausse.</translation>
    </message>
    <message>
        <source>Files with fewer bytes wait, such as a scanner&apos;s empty placeholders.</source>
        <translation>Les fichiers plus petits attendent, comme les fichiers vides provisoires d’un scanner.</translation>
    </message>
    <message>
        <source>METADATA compares size and time. CONTENT also reads local files, and sees a change that keeps both.</source>
        <translation>METADATA compare la taille et la date. CONTENT lit aussi les fichiers locaux et détecte un changement qui conserve les deux.</translation>
    </message>
    <message>
        <source>Asks for approval when one scan misses more than this many files, and over half of all. 0 never asks.</source>
        <translation>Demande une approbation quand il manque à une analyse plus que ce nombre de fichiers, et plus de la moitié du total. 0&#xa0;: ne demande jamais.</translation>
    </message>
    <message>
        <source>How often the list of known files is saved if it changed. Nothing is lost in between.</source>
        <translation>La fréquence d’enregistrement de la liste des fichiers connus, si elle a changé. Rien n’est perdu entre-temps.</translation>
    </message>
    <message>
        <source>Saves and ends after this long, such as 30m or 1.5h.</source>
        <translation>Enregistre et s’arrête après cette durée, par exemple 30m ou 1.5h.</translation>
    </message>
    <message>
        <source>With this many events undelivered, failed ones included, ready files wait. Nothing is dropped.</source>
        <translation>À partir de ce nombre d’événements non livrés, échecs compris, les fichiers prêts attendent. Rien n’est perdu.</translation>
    </message>
    <message>
        <source>How long finished events and batches are kept.</source>
        <translation>La durée de conservation des événements et des lots terminés.</translation>
    </message>
    <message>
        <source>Raises an alert when no file has arrived for this long.</source>
        <translation>Déclenche une alerte si aucun fichier n’est arrivé pendant cette durée.</translation>
    </message>
    <message>
        <source>How often the counters are logged. 0 logs them only at the stop.</source>
        <translation>La fréquence de journalisation des compteurs. 0&#xa0;: seulement à l’arrêt.</translation>
    </message>
    <message>
        <source>Warns of a scan, look-up or save that takes longer. 0 never warns.</source>
        <translation>Avertit si une analyse, une consultation ou un enregistrement dure plus longtemps. 0&#xa0;: n’avertit jamais.</translation>
    </message>
    <message>
        <source>How many files go through the actions at a time. Events of one file keep their order.</source>
        <translation>Le nombre de fichiers traités à la fois par les actions. Les événements d’un même fichier gardent leur ordre.</translation>
    </message>
    <message>
        <source>How often an event is tried, in all, before it goes to the failed list.</source>
        <translation>Le nombre total de tentatives pour un événement avant qu’il ne rejoigne la liste des échecs.</translation>
    </message>
    <message>
        <source>The pause before the first retry. It doubles each time, up to 5 minutes.</source>
        <translation>La pause avant la première relance. Elle double à chaque fois, jusqu’à 5 minutes.</translation>
    </message>
    <message>
        <source>How long a stop waits for running actions. Those that it ends run again at the next start.</source>
        <translation>Le temps laissé aux actions en cours lors d’un arrêt. Celles qui sont interrompues sont réexécutées au prochain démarrage.</translation>
    </message>
    <message>
        <source>What the step does.</source>
        <translation>Ce que fait l’étape.</translation>
    </message>
    <message>
        <source>The program and its arguments, one by one. No shell reads them.</source>
        <translation>Le programme et ses arguments, un par un. Aucun shell ne les interprète.</translation>
    </message>
    <message>
        <source>The folder in which it runs. By default, the configuration file&apos;s.</source>
        <translation>Le dossier d’exécution. Par défaut, celui du fichier de configuration.</translation>
    </message>
    <message>
        <source>Further environment variables. Each event field also comes as WATCHPOST_FIELD.</source>
        <translation>Variables d’environnement supplémentaires. Chaque champ de l’événement est aussi fourni sous la forme WATCHPOST_FIELD.</translation>
    </message>
    <message>
        <source>What the program reads: the event as JSON, the file&apos;s content, or nothing.</source>
        <translation>Ce que lit le programme&#xa0;: l’événement en JSON, le contenu du fichier ou rien.</translation>
    </message>
    <message>
        <source>Exit codes that mean the receiver is down. Deliveries pause, and no attempt is used up.</source>
        <translation>Les codes de sortie signifiant que le destinataire est indisponible. Les livraisons sont suspendues, sans consommer de tentative.</translation>
    </message>
    <message>
        <source>Exit codes that fail the event at once, with no retry.</source>
        <translation>Les codes de sortie qui font échouer l’événement aussitôt, sans relance.</translation>
    </message>
    <message>
        <source>The receiver&apos;s address: http:// or https:// for a webhook, nats:// or tls:// for NATS.</source>
        <translation>L’adresse du destinataire&#xa0;: http:// ou https:// pour un webhook, nats:// ou tls:// pour NATS.</translation>
    </message>
    <message>
        <source>Further HTTP headers.</source>
        <translation>En-têtes HTTP supplémentaires.</translation>
    </message>
    <message>
        <source>Where the signing key or the broker&apos;s credentials are kept: env:NAME, file:PATH or keychain.</source>
        <translation>L’emplacement de la clé de signature ou des identifiants du broker&#xa0;: env:NAME, file:PATH ou keychain.</translation>
    </message>
    <message>
        <source>The file that gets a line for each event.</source>
        <translation>Le fichier qui reçoit une ligne par événement.</translation>
    </message>
    <message>
        <source>How that line is written.</source>
        <translation>Le format de cette ligne.</translation>
    </message>
    <message>
        <source>The time of day by which the files are due, such as 07:30.</source>
        <translation>L’heure limite d’arrivée des fichiers, par exemple 07:30.</translation>
    </message>
    <message>
        <source>The days of the week on which they are due.</source>
        <translation>Les jours de la semaine où ils sont attendus.</translation>
    </message>
    <message>
        <source>The group&apos;s name, which also names its saved state.</source>
        <translation>Le nom du groupe, qui nomme aussi son état enregistré.</translation>
    </message>
    <message>
        <source>The watches, in the order in which they load. A watch belongs to one group at most.</source>
        <translation>Les surveillances, dans leur ordre de chargement. Une surveillance appartient à un groupe au plus.</translation>
    </message>
    <message>
        <source>BATCH collects events and delivers them topic by topic. PARALLEL delivers each at once, in no set order.</source>
        <translation>BATCH collecte les événements et les livre sujet par sujet. PARALLEL livre chacun aussitôt, sans ordre défini.</translation>
    </message>
    <message>
        <source>The polling interval of topics that set none of their own. 0 means at once, at most 100 scans a second.</source>
        <translation>L’intervalle de scrutation des sujets qui n’en définissent pas. 0&#xa0;: sans délai, 100 analyses par seconde au plus.</translation>
    </message>
    <message>
        <source>A batch stays open at least this long after its first event.</source>
        <translation>Un lot reste ouvert au moins cette durée après son premier événement.</translation>
    </message>
    <message>
        <source>Each further event keeps the batch open for this long.</source>
        <translation>Chaque nouvel événement garde le lot ouvert pendant cette durée.</translation>
    </message>
    <message>
        <source>A batch closes this long after its first event at the latest, unless a required topic is missing.</source>
        <translation>Un lot se ferme au plus tard après cette durée depuis son premier événement, sauf s’il manque un sujet requis.</translation>
    </message>
    <message>
        <source>Topics without which a batch does not go, however long that takes.</source>
        <translation>Les sujets sans lesquels un lot ne part pas, quelle que soit l’attente.</translation>
    </message>
    <message>
        <source>A regular expression with one capture, searched in file names, such as a business date. Each value has its own batches.</source>
        <translation>Une expression régulière à une capture, recherchée dans les noms de fichiers, par exemple une date métier. Chaque valeur a ses propres lots.</translation>
    </message>
    <message>
        <source>Where the group&apos;s batches are recorded. By default, the first topic&apos;s state folder.</source>
        <translation>L’emplacement où les lots du groupe sont consignés. Par défaut, le dossier d’état du premier sujet.</translation>
    </message>
    <message>
        <source>The server&apos;s name or address.</source>
        <translation>Le nom ou l’adresse du serveur.</translation>
    </message>
    <message>
        <source>A private key to log in with.</source>
        <translation>Une clé privée pour s’authentifier.</translation>
    </message>
    <message>
        <source>The file of trusted host keys.</source>
        <translation>Le fichier des clés d’hôte approuvées.</translation>
    </message>
    <message>
        <source>Where the password, or the key&apos;s passphrase, is kept: keychain, env:NAME or file:PATH.</source>
        <translation>L’emplacement du mot de passe ou de la phrase secrète de la clé&#xa0;: keychain, env:NAME ou file:PATH.</translation>
    </message>
    <message>
        <source>How long connecting and logging in may take.</source>
        <translation>La durée maximale de la connexion et de l’authentification.</translation>
    </message>
    <message>
        <source>How long the server may stay silent.</source>
        <translation>La durée maximale de silence du serveur.</translation>
    </message>
    <message>
        <source>The remote&apos;s name in rclone&apos;s configuration, such as partner:</source>
        <translation>Le nom du stockage distant dans la configuration de rclone, par exemple partner:</translation>
    </message>
    <message>
        <source>Another configuration file than rclone&apos;s usual one.</source>
        <translation>Un fichier de configuration autre que celui par défaut de rclone.</translation>
    </message>
    <message>
        <source>A {field} inside a shell script lets a file&apos;s name run as code. Pass it as an argument: [&quot;sh&quot;, &quot;-c&quot;, &quot;load \&quot;$1\&quot;&quot;, &quot;sh&quot;, &quot;{filename}&quot;].</source>
        <translation>Un {field} dans un script shell permet d’exécuter un nom de fichier comme du code. Passez-le en argument&#xa0;: [&quot;sh&quot;, &quot;-c&quot;, &quot;load \&quot;$1\&quot;&quot;, &quot;sh&quot;, &quot;{filename}&quot;].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable. Use letters, digits and _.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nom de variable valide. Utilisez des lettres, des chiffres et _.</translation>
    </message>
    <message>
        <source>This step is not about one file. Choose EVENT or NONE.</source>
        <translation>Cette étape ne porte pas sur un fichier précis. Choisissez EVENT ou NONE.</translation>
    </message>
    <message>
        <source>This is not an address that the step can use. Start it with %1:// or %2://.</source>
        <translation>L’étape ne peut pas utiliser cette adresse. Faites-la commencer par %1:// ou %2://.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid header. Keep spaces out of its name and line breaks out of its value.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un en-tête valide. Son nom ne doit pas contenir d’espace, ni sa valeur de saut de ligne.</translation>
    </message>
    <message>
        <source>The watched folder is already on this machine. Choose copy.</source>
        <translation>Le dossier surveillé est déjà sur cette machine. Choisissez copy.</translation>
    </message>
    <message>
        <source>A subject cannot hold spaces, * or &gt;. Write it like files.orders.</source>
        <translation>Un sujet NATS ne peut contenir ni espace, ni *, ni &gt;. Écrivez par exemple files.orders.</translation>
    </message>
    <message>
        <source>The file is on a server. Put a download step before this one.</source>
        <translation>Le fichier est sur un serveur. Placez une étape download avant celle-ci.</translation>
    </message>
    <message>
        <source>A password in a URL would reach logs and events. Remove it, and name where it is kept with &quot;secret&quot;.</source>
        <translation>Un mot de passe dans une URL se retrouverait dans les journaux et les événements. Retirez-le et indiquez son emplacement avec «&#xa0;secret&#xa0;».</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Write each one as a table of its own, under [[%1.%2]].</source>
        <translation>Écrivez chaque élément dans sa propre table, sous [[%1.%2]].</translation>
    </message>
    <message>
        <source>This is a value, not a table. Write it as key = value.</source>
        <translation>C’est une valeur, pas une table. Écrivez-la sous la forme clé = valeur.</translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Cette valeur est obligatoire.</translation>
    </message>
    <message>
        <source>This does not go with type &quot;%1&quot;, only with %2. Remove it.</source>
        <translation>Cette clé ne convient pas au type «&#xa0;%1&#xa0;», seulement à %2. Retirez-la.</translation>
    </message>
    <message>
        <source>Secrets never go into this file: use secret = &quot;keychain&quot;, &quot;env:NAME&quot; or &quot;file:PATH&quot;.</source>
        <translation>Les secrets ne vont jamais dans ce fichier&#xa0;: utilisez secret = &quot;keychain&quot;, &quot;env:NAME&quot; ou &quot;file:PATH&quot;.</translation>
    </message>
    <message>
        <source>It belongs to a watch: move it up, directly below its [[watch]] line.</source>
        <translation>Cette clé relève d’une surveillance&#xa0;: remontez-la juste sous sa ligne [[watch]].</translation>
    </message>
    <message>
        <source>&quot;watchpost-cli settings&quot; lists them all.</source>
        <translation>«&#xa0;watchpost-cli settings&#xa0;» en donne la liste complète.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false. Write one of those.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni true ni false. Écrivez l’un des deux.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time. Write it like &quot;90s&quot;, &quot;30m&quot; or &quot;1.5h&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une durée. Écrivez par exemple &quot;90s&quot;, &quot;30m&quot; ou &quot;1.5h&quot;.</translation>
    </message>
    <message>
        <source>This must be on this machine. Write a local path.</source>
        <translation>Cet emplacement doit être sur cette machine. Indiquez un chemin local.</translation>
    </message>
    <message>
        <source>Write a list with one item for each argument, such as [&quot;gzip&quot;, &quot;{filename}&quot;].</source>
        <translation>Écrivez une liste avec un élément par argument, par exemple [&quot;gzip&quot;, &quot;{filename}&quot;].</translation>
    </message>
    <message>
        <source>Write a table, such as { NAME = &quot;value&quot; }.</source>
        <translation>Écrivez une table, par exemple { NAME = &quot;value&quot; }.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi %2.</translation>
    </message>
    <message>
        <source>Choose at least one of %1.</source>
        <translation>Choisissez au moins une valeur parmi %1.</translation>
    </message>
    <message>
        <source>This says where the secret is kept, never the secret itself. Write &quot;keychain&quot;, &quot;env:NAME&quot; or &quot;file:PATH&quot;.</source>
        <translation>Cette clé indique l’emplacement du secret, jamais le secret lui-même. Écrivez &quot;keychain&quot;, &quot;env:NAME&quot; ou &quot;file:PATH&quot;.</translation>
    </message>
    <message>
        <source>This takes one plain value here. Write it as text in quotes, a number, or true or false.</source>
        <translation>Une seule valeur simple est attendue ici&#xa0;: du texte entre guillemets, un nombre, true ou false.</translation>
    </message>
    <message>
        <source>It holds a NUL character. Remove it.</source>
        <translation>La valeur contient un caractère NUL. Retirez-le.</translation>
    </message>
    <message>
        <source>This must be a whole number. Write digits only, with no point or separators.</source>
        <translation>Un nombre entier est attendu. N’écrivez que des chiffres, sans point ni séparateur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number. Write digits only, with no unit or separators.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier. N’écrivez que des chiffres, sans unité ni séparateur.</translation>
    </message>
    <message>
        <source>%1 is out of range. Choose from %2 to %3.</source>
        <translation>%1 est hors limites. Choisissez une valeur de %2 à %3.</translation>
    </message>
    <message>
        <source>A &quot;${&quot; has no closing &quot;}&quot;. For a literal &quot;${&quot;, write &quot;$${&quot;.</source>
        <translation>Un «&#xa0;${&#xa0;» n’a pas de «&#xa0;}&#xa0;» fermante. Pour un «&#xa0;${&#xa0;» littéral, écrivez «&#xa0;$${&#xa0;».</translation>
    </message>
    <message>
        <source>Its variables expand to too much text. Use fewer inside each other.</source>
        <translation>Ses variables produisent trop de texte. Imbriquez-en moins.</translation>
    </message>
    <message>
        <source>The variable %1 is defined by itself. Give it a value.</source>
        <translation>La variable %1 est définie par elle-même. Donnez-lui une valeur.</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Add it to [variables] or the environment, or write &quot;$${&quot; for a literal &quot;${&quot;.</source>
        <translation>La variable %1 n’est pas définie. Ajoutez-la à [variables] ou à l’environnement, ou écrivez «&#xa0;$${&#xa0;» pour un «&#xa0;${&#xa0;» littéral.</translation>
    </message>
    <message>
        <source>For patterns like *.csv, set pattern_syntax = &quot;WILDCARD&quot;.</source>
        <translation>Pour des motifs comme *.csv, définissez pattern_syntax = &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can never match: patterns see one name, without its folder.</source>
        <translation>«&#xa0;%1&#xa0;» ne correspondra jamais&#xa0;: les motifs ne voient qu’un nom, sans son dossier.</translation>
    </message>
    <message>
        <source>It is not set, so patterns are regular expressions. Set it to &quot;REGEXP&quot; or &quot;WILDCARD&quot;.</source>
        <translation>Cette clé n’est pas définie&#xa0;: les motifs sont donc des expressions régulières. Réglez-la sur &quot;REGEXP&quot; ou &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>A marker is one name beside the file. Write it like &quot;{short_filename}.done&quot;, &quot;{stem}.ok&quot; or &quot;_SUCCESS&quot;.</source>
        <translation>Un fichier témoin est un simple nom à côté du fichier. Écrivez par exemple &quot;{short_filename}.done&quot;, &quot;{stem}.ok&quot; ou &quot;_SUCCESS&quot;.</translation>
    </message>
    <message>
        <source>This address has no valid host. Write it like sftp://user@host:22/path.</source>
        <translation>Cette adresse n’a pas d’hôte valide. Écrivez-la sous la forme sftp://user@host:22/path.</translation>
    </message>
    <message>
        <source>No [[connection]] is named &quot;%1&quot;.</source>
        <translation>Aucune [[connection]] ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>With a connection, write just the path on the server.</source>
        <translation>Avec une connexion, indiquez seulement le chemin sur le serveur.</translation>
    </message>
    <message>
        <source>Write a path, file:///path or sftp://user@host/path. Other servers are reached through an rclone [[connection]].</source>
        <translation>Indiquez un chemin, file:///path ou sftp://user@host/path. Les autres serveurs sont accessibles par une [[connection]] rclone.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day. Write it like &quot;07:30&quot;, on the 24-hour clock.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une heure. Écrivez par exemple &quot;07:30&quot;, au format 24 heures.</translation>
    </message>
    <message>
        <source>Another watch is named &quot;%1&quot;. Choose another name.</source>
        <translation>Une autre surveillance s’appelle «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id. Use up to 128 letters, digits, _ and -, starting with a letter or digit.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un id valide. Utilisez jusqu’à 128 lettres, chiffres, _ et -, en commençant par une lettre ou un chiffre.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; cannot serve as the id. Add an id of up to 128 letters, digits, _ and -.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» ne peut pas servir d’id. Ajoutez un id de 128 lettres, chiffres, _ et - au plus.</translation>
    </message>
    <message>
        <source>Another watch has the id &quot;%1&quot;, and they would share one history. Choose another.</source>
        <translation>Une autre surveillance a l’id «&#xa0;%1&#xa0;»&#xa0;: elles partageraient le même historique. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>A server sends no notifications. Choose AUTO or POLLING.</source>
        <translation>Un serveur n’envoie pas de notifications. Choisissez AUTO ou POLLING.</translation>
    </message>
    <message>
        <source>CONTENT works on local folders only. Choose METADATA.</source>
        <translation>CONTENT ne fonctionne qu’avec les dossiers locaux. Choisissez METADATA.</translation>
    </message>
    <message>
        <source>No JetStream stream at %1 takes the subject %2. Create one.</source>
        <translation>Aucun flux JetStream sur %1 n’accepte le sujet %2. Créez-en un.</translation>
    </message>
    <message>
        <source>%1 did not accept the event: %2. Check the stream.</source>
        <translation>%1 n’a pas accepté l’événement&#xa0;: %2. Vérifiez le flux.</translation>
    </message>
    <message>
        <source>%1 is no longer there. Put it back and retry, or discard the event.</source>
        <translation>%1 n’est plus là. Remettez-le et relancez l’événement, ou abandonnez celui-ci.</translation>
    </message>
    <message>
        <source>The server sent %1 bytes of %2, but lists %3. Nothing was kept.</source>
        <translation>Le serveur a envoyé %1 octets de %2, mais en annonce %3. Rien n’a été conservé.</translation>
    </message>
    <message>
        <source>The step timed out after %1. Raise timeout_ms if it needs longer.</source>
        <translation>L’étape a expiré après %1. Augmentez timeout_ms s’il lui faut plus de temps.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2. Redirects are not followed: set url to the final address.</source>
        <translation>%1 a répondu HTTP %2. Les redirections ne sont pas suivies&#xa0;: réglez url sur l’adresse finale.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2. Check the receiver.</source>
        <translation>%1 a répondu HTTP %2. Vérifiez le destinataire.</translation>
    </message>
    <message>
        <source>Events cannot be written: %1. They stay undelivered, and come at the next start.</source>
        <translation>Impossible d’écrire les événements&#xa0;: %1. Ils restent non livrés et reviendront au prochain démarrage.</translation>
    </message>
    <message>
        <source>Events cannot be written: %1. Their actions still run.</source>
        <translation>Impossible d’écrire les événements&#xa0;: %1. Leurs actions s’exécutent quand même.</translation>
    </message>
    <message>
        <source>Left waiting: &quot;%1&quot;. %2</source>
        <translation>Resté en attente&#xa0;: «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>It waits for an earlier event of this file. If that has failed, retry or discard it.</source>
        <translation>Il attend un événement antérieur de ce fichier. Si celui-ci a échoué, relancez-le ou abandonnez-le.</translation>
    </message>
    <message>
        <source>A discarded move of &quot;%1&quot; must be undone first, and its folder or server is away.</source>
        <translation>Un déplacement abandonné de « %1 » doit d’abord être annulé, et son dossier ou son serveur est indisponible.</translation>
    </message>
    <message>
        <source>It could not be moved to failed_dir: %1</source>
        <translation>Impossible de le déplacer vers failed_dir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 for &quot;%3&quot; failed, and the next is in %4: %5</source>
        <translation>La tentative %1 sur %2 pour «&#xa0;%3&#xa0;» a échoué&#xa0;; la prochaine aura lieu dans %4&#xa0;: %5</translation>
    </message>
    <message>
        <source>Deliveries are paused until the receiver is back; nothing is lost. %1</source>
        <translation>Les livraisons sont suspendues jusqu’au retour du destinataire&#xa0;; rien n’est perdu. %1</translation>
    </message>
    <message>
        <source>Known files are missing in a way that looks like an unmounted share or an accident: %1, such as &quot;%2&quot;. Their deletion is held. Bring them back, or approve or reject the deletions.</source>
        <translation>Des fichiers connus ont disparu, ce qui évoque un partage démonté ou un accident&#xa0;: %1, dont «&#xa0;%2&#xa0;». Leur suppression est retenue. Remettez-les en place, ou approuvez ou rejetez les suppressions.</translation>
    </message>
    <message>
        <source>The folder was on a network mount and no longer is. Mount it again, or approve the deletions to accept the change.</source>
        <translation>Le dossier était sur un montage réseau et ne l’est plus. Remontez-le, ou approuvez les suppressions pour accepter le changement.</translation>
    </message>
    <message>
        <source>the folder itself changed</source>
        <translation>le dossier lui-même a changé</translation>
    </message>
    <message>
        <source>Scanning now, because %1.</source>
        <translation>Analyse immédiate, car %1.</translation>
    </message>
    <message>
        <source>The watch keeps its state and tries again.</source>
        <translation>La surveillance conserve son état et réessaie.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2. Check its permissions.</source>
        <translation>Impossible de lire le dossier %1&#xa0;: %2. Vérifiez ses permissions.</translation>
    </message>
    <message>
        <source>Its files are not in the baseline, and will come as CREATED once it can be read.</source>
        <translation>Ses fichiers ne figurent pas dans l’état initial et seront signalés comme CREATED dès qu’il sera lisible.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2. Nothing below it is reported until it can.</source>
        <translation>Impossible de lire le dossier %1&#xa0;: %2. Rien de son contenu n’est signalé tant qu’il reste illisible.</translation>
    </message>
    <message>
        <source>There are more than %1 files or folders, the limit that maximum_entries sets. Nothing is lost. Raise maximum_entries, or move files away.</source>
        <translation>Il y a plus de %1 fichiers ou dossiers, la limite fixée par maximum_entries. Rien n’est perdu. Augmentez maximum_entries ou déplacez des fichiers.</translation>
    </message>
    <message>
        <source>%1 is on a network or FUSE mount, where the strategy NATIVE would miss changes. Choose AUTO or POLLING.</source>
        <translation>%1 est sur un montage réseau ou FUSE, où la stratégie NATIVE manquerait des changements. Choisissez AUTO ou POLLING.</translation>
    </message>
    <message>
        <source>%1 is on a network or FUSE mount, so the watch polls.</source>
        <translation>%1 est sur un montage réseau ou FUSE&#xa0;: la surveillance procède donc par scrutation.</translation>
    </message>
    <message>
        <source>there were too many notifications</source>
        <translation>il y a eu trop de notifications</translation>
    </message>
    <message>
        <source>Until then, and a restart, the watch polls.</source>
        <translation>D’ici là, et jusqu’à un redémarrage, la surveillance procède par scrutation.</translation>
    </message>
    <message>
        <source>It cannot be looked at: %1. It is tried again; check its permissions.</source>
        <translation>Impossible de l’examiner&#xa0;: %1. Un nouvel essai aura lieu&#xa0;; vérifiez ses permissions.</translation>
    </message>
    <message>
        <source>Its date, %1, lies in the future, so it waits for another %2. If the writer&apos;s clock is wrong, set age_from = &quot;OBSERVED&quot;.</source>
        <translation>Sa date, %1, est dans le futur&#xa0;: il attend donc encore %2. Si l’horloge de l’émetteur est fausse, définissez age_from = &quot;OBSERVED&quot;.</translation>
    </message>
    <message>
        <source>It must be %1 old (minimum_age_ms), and will be in %2.</source>
        <translation>Il doit avoir un âge de %1 (minimum_age_ms), qu’il atteindra dans %2.</translation>
    </message>
    <message>
        <source>It is ready, but maximum_undelivered (%1) is reached. It will come when earlier events are delivered or discarded.</source>
        <translation>Il est prêt, mais maximum_undelivered (%1) est atteint. Il sera signalé quand des événements antérieurs auront été livrés ou abandonnés.</translation>
    </message>
    <message>
        <source>It seems to be gone. One more look will confirm that.</source>
        <translation>Il semble avoir disparu. Un dernier contrôle le confirmera.</translation>
    </message>
    <message>
        <source>Its content is being read.</source>
        <translation>Son contenu est en cours de lecture.</translation>
    </message>
    <message>
        <source>It gets one more look, and is then ready.</source>
        <translation>Il sera prêt après un dernier contrôle.</translation>
    </message>
    <message>
        <source>It has passed %1 of %2 stability checks, %3 apart. Any change starts them again.</source>
        <translation>Contrôles de stabilité réussis&#xa0;: %1 sur %2, espacés de %3. Tout changement les fait recommencer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; grew after its CREATED event.</source>
        <translation>«&#xa0;%1&#xa0;» a grossi après son événement CREATED.</translation>
    </message>
    <message>
        <source>A writer paused for about %1. With wait_until_stable, stability_interval_ms = %2 would have covered that.</source>
        <translation>Une écriture s’est interrompue pendant environ %1. Avec wait_until_stable, stability_interval_ms = %2 aurait couvert cette pause.</translation>
    </message>
    <message>
        <source>Batch %1 is done.</source>
        <translation>Le lot %1 est terminé.</translation>
    </message>
    <message>
        <source>The batch waits for a file of the required topic %1. Supply it, or release the batch.</source>
        <translation>Le lot attend un fichier du sujet requis %1. Fournissez-le ou libérez le lot.</translation>
    </message>
    <message>
        <source>Batch %1 is closed: %2.</source>
        <translation>Le lot %1 est fermé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Everything is kept for the next run.</source>
        <translation>Tout est conservé pour la prochaine exécution.</translation>
    </message>
    <message>
        <source>The topic %1 is disabled, or has failed as the log says.</source>
        <translation>Le sujet %1 est désactivé, ou a échoué comme l’indique le journal.</translation>
    </message>
    <message>
        <source>The batches are paused, because the topic %1 is not running. Start it.</source>
        <translation>Les lots sont suspendus, car le sujet %1 n’est pas démarré. Démarrez-le.</translation>
    </message>
    <message>
        <source>A batch has stopped, and later ones wait for retry or discard. It failed in %1</source>
        <translation>Un lot s’est arrêté&#xa0;; les suivants attendent sa relance (retry) ou son abandon (discard). Il a échoué dans %1</translation>
    </message>
    <message>
        <source>A batch closed at batch_max_delay_ms without &quot;%1&quot;, which is still arriving in the topic %2. It will go in a later batch.</source>
        <translation>Un lot s’est fermé à batch_max_delay_ms sans «&#xa0;%1&#xa0;», encore en cours de réception dans le sujet %2. Ce fichier partira dans un lot ultérieur.</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>analyse</translation>
    </message>
    <message>
        <source>look-up</source>
        <translation>consultation</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>point de reprise</translation>
    </message>
    <message>
        <source>A slow %1 has ended after %2.</source>
        <translation>Une opération lente (%1) s’est terminée après %2.</translation>
    </message>
    <message>
        <source>A %1 is still running after %2 (slow_operation_ms). Check the disk or the server; nothing is cancelled.</source>
        <translation>Une opération (%1) est toujours en cours après %2 (slow_operation_ms). Vérifiez le disque ou le serveur&#xa0;; rien n’est annulé.</translation>
    </message>
    <message>
        <source>It is already running: a process holds its lock, %1. Stop it first, in the window or with &quot;watchpost-cli stop&quot;.</source>
        <translation>Déjà en cours d’exécution&#xa0;: un processus détient son verrou, %1. Arrêtez-le d’abord, dans la fenêtre ou avec «&#xa0;watchpost-cli stop&#xa0;».</translation>
    </message>
    <message>
        <source>The two processes did not understand each other. Run the same release in both.</source>
        <translation>Les deux processus ne se sont pas compris. Utilisez la même version pour les deux.</translation>
    </message>
    <message>
        <source>It is not running. Start it first.</source>
        <translation>La surveillance n’est pas en cours. Démarrez-la d’abord.</translation>
    </message>
    <message>
        <source>Permission denied for %1. Run this as the user that runs the watch.</source>
        <translation>Permission refusée pour %1. Utilisez le compte qui exécute la surveillance.</translation>
    </message>
    <message>
        <source>Its process has not answered within %1. Check that it is not suspended.</source>
        <translation>Son processus n’a pas répondu dans un délai de %1. Vérifiez qu’il n’est pas suspendu.</translation>
    </message>
    <message>
        <source>The demo cannot start: %1. Set TMPDIR to a local folder that you can write to.</source>
        <translation>La démo ne peut pas démarrer&#xa0;: %1. Réglez TMPDIR sur un dossier local accessible en écriture.</translation>
    </message>
    <message>
        <source>The open batch closes in %1.</source>
        <translation>Le lot ouvert se ferme dans %1.</translation>
    </message>
    <message>
        <source>It starts again in %1.</source>
        <translation>Redémarrage dans %1.</translation>
    </message>
    <message>
        <source>The alert %1 is cleared.</source>
        <translation>L’alerte %1 a pris fin.</translation>
    </message>
    <message>
        <source>The receiver has been down for %1.</source>
        <translation>Le destinataire est indisponible depuis %1.</translation>
    </message>
    <message>
        <source>Files are left waiting, because maximum_undelivered (%1) is reached. Raise it, or retry or discard failed events.</source>
        <translation>Des fichiers restent en attente, car maximum_undelivered (%1) est atteint. Augmentez-le, ou relancez ou abandonnez les événements en échec.</translation>
    </message>
    <message>
        <source>Further files left waiting: %1.</source>
        <translation>Autres fichiers restés en attente&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Scanned %1.</source>
        <translation>Analyse de %1 terminée.</translation>
    </message>
    <message>
        <source>Watching %1 with the kernel&apos;s notifications.</source>
        <translation>Surveillance de %1 par les notifications du noyau.</translation>
    </message>
    <message>
        <source>Polling %1 every %2.</source>
        <translation>Scrutation de %1 à intervalles de %2.</translation>
    </message>
    <message>
        <source>the operator asked</source>
        <translation>l’opérateur l’a demandé</translation>
    </message>
    <message>
        <source>It is still starting. Try again in a moment.</source>
        <translation>Le démarrage est encore en cours. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>En surveillance</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponible</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>Jamais lancée</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permission refusée</translation>
    </message>
    <message>
        <source>Needs recovery</source>
        <translation>À récupérer</translation>
    </message>
    <message>
        <source>Its process has no configuration file to read again.</source>
        <translation>Son processus n’a aucun fichier de configuration à relire.</translation>
    </message>
    <message>
        <source>No file has arrived for %1 (alert_if_quiet_ms). Check the sender.</source>
        <translation>Aucun fichier n’est arrivé depuis %1 (alert_if_quiet_ms). Vérifiez l’émetteur.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêt effectué.</translation>
    </message>
    <message>
        <source>No process is running it. Start it with &quot;watchpost-cli run&quot;, or in the window.</source>
        <translation>Aucun processus ne l’exécute. Lancez l’exécution avec «&#xa0;watchpost-cli run&#xa0;» ou dans la fenêtre.</translation>
    </message>
    <message>
        <source>It has never run, so it knows no files or events. Start it first.</source>
        <translation>Elle n’a jamais été lancée et ne connaît donc aucun fichier ni événement. Démarrez-la d’abord.</translation>
    </message>
    <message>
        <source>Its saved state has vanished from %1. Bring that back, or start the watch by hand to begin anew.</source>
        <translation>Son état enregistré a disparu de %1. Remettez-le en place, ou démarrez la surveillance manuellement pour repartir de zéro.</translation>
    </message>
    <message>
        <source>Its %1 event waits for its turn in a batch of the group %2.</source>
        <translation>Son événement %1 attend son tour dans un lot du groupe %2.</translation>
    </message>
    <message>
        <source>Its %1 event is recorded, and is being delivered or waits for its turn.</source>
        <translation>Son événement %1 est consigné&#xa0;; il est en cours de livraison ou attend son tour.</translation>
    </message>
    <message>
        <source>Its %1 event was discarded. Use redo to send the file again.</source>
        <translation>Son événement %1 a été abandonné. Utilisez redo pour renvoyer le fichier.</translation>
    </message>
    <message>
        <source>It would have given %1, but that is not among the watch&apos;s events. Use redo to send the file anyway.</source>
        <translation>Il aurait produit %1, qui ne fait pas partie des événements de la surveillance. Utilisez redo pour envoyer le fichier quand même.</translation>
    </message>
    <message>
        <source>It was moved to %1.</source>
        <translation>Il a été déplacé vers %1.</translation>
    </message>
    <message>
        <source>The watch is not running; start it.</source>
        <translation>La surveillance n’est pas en cours&#xa0;; démarrez-la.</translation>
    </message>
    <message>
        <source>It is a folder, a link, a pipe or a device. Only regular files give events.</source>
        <translation>C’est un dossier, un lien, un tube ou un périphérique. Seuls les fichiers ordinaires produisent des événements.</translation>
    </message>
    <message>
        <source>There is no such file. It was found to be deleted at %1.</source>
        <translation>Ce fichier n’existe pas. Sa suppression a été constatée le %1.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name; links below the watched folder are not followed.</source>
        <translation>Ce fichier n’existe pas. Vérifiez le nom&#xa0;; les liens situés dans le dossier surveillé ne sont pas suivis.</translation>
    </message>
    <message>
        <source>It is not below the watched folder, %1.</source>
        <translation>Il n’est pas dans le dossier surveillé, %1.</translation>
    </message>
    <message>
        <source>It is missing, and its deletion is held. Bring it back, or approve or reject the deletions.</source>
        <translation>Il a disparu et sa suppression est retenue. Remettez-le en place, ou approuvez ou rejetez les suppressions.</translation>
    </message>
    <message>
        <source>It was reported, and its event is no longer kept. Use redo to send the file again.</source>
        <translation>Il a été signalé, et son événement n’est plus conservé. Utilisez redo pour renvoyer le fichier.</translation>
    </message>
    <message>
        <source>It was already there at the first start, and has not changed. Use redo or reprocess to send it.</source>
        <translation>Il était déjà là au premier démarrage et n’a pas changé. Utilisez redo ou reprocess pour l’envoyer.</translation>
    </message>
    <message>
        <source>It is new or changed.</source>
        <translation>Il est nouveau ou modifié.</translation>
    </message>
    <message>
        <source>The next scan will find it; Scan now (rescan) brings that forward.</source>
        <translation>La prochaine analyse le trouvera&#xa0;; «&#xa0;Analyser maintenant&#xa0;» (rescan) permet de l’avancer.</translation>
    </message>
    <message>
        <source>So that the account is not locked, the next try is in 15 minutes, or when you start or rescan the watch.</source>
        <translation>Pour éviter le blocage du compte, le prochain essai aura lieu dans 15 minutes, ou quand vous démarrerez la surveillance ou relancerez son analyse.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2. Check the address, and that the server is running.</source>
        <translation>Impossible de joindre %1&#xa0;: %2. Vérifiez l’adresse et que le serveur fonctionne.</translation>
    </message>
    <message>
        <source>Only SFTP connections have a host key.</source>
        <translation>Seules les connexions SFTP ont une clé d’hôte.</translation>
    </message>
    <message>
        <source>The keychain is locked. Unlock it, or keep the secret in env:NAME or file:PATH.</source>
        <translation>Le trousseau est verrouillé. Déverrouillez-le ou conservez le secret dans env:NAME ou file:PATH.</translation>
    </message>
    <message>
        <source>No keychain is available (%1). Start one, or keep the secret in env:NAME or file:PATH.</source>
        <translation>Aucun trousseau n’est disponible (%1). Démarrez-en un ou conservez le secret dans env:NAME ou file:PATH.</translation>
    </message>
    <message>
        <source>The keychain has no secret for %1. Store it with &quot;watchpost-cli connection set-secret&quot;, or in the window.</source>
        <translation>Le trousseau n’a aucun secret pour %1. Enregistrez-le avec «&#xa0;watchpost-cli connection set-secret&#xa0;» ou dans la fenêtre.</translation>
    </message>
    <message>
        <source>The kernel allows no more folder watches. Raise the setting fs.inotify.max_user_watches.</source>
        <translation>Le noyau ne permet pas de surveiller davantage de dossiers. Augmentez le paramètre fs.inotify.max_user_watches.</translation>
    </message>
    <message>
        <source>The kernel gives no notifications: %1. Raise the setting fs.inotify.max_user_instances.</source>
        <translation>Le noyau ne fournit pas de notifications&#xa0;: %1. Augmentez le paramètre fs.inotify.max_user_instances.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be opened: %2. Check that it exists, is mounted and may be read.</source>
        <translation>Impossible d’ouvrir le dossier %1&#xa0;: %2. Vérifiez qu’il existe, qu’il est monté et qu’il est lisible.</translation>
    </message>
    <message>
        <source>It changed while it was being read.</source>
        <translation>Il a changé pendant sa lecture.</translation>
    </message>
    <message>
        <source>rclone is not installed. Install it with &quot;apt install rclone&quot; or from rclone.org, and put it on the PATH.</source>
        <translation>rclone n’est pas installé. Installez-le avec «&#xa0;apt install rclone&#xa0;» ou depuis rclone.org, et placez-le dans le PATH.</translation>
    </message>
    <message>
        <source>The secret cannot be read: %1. Check that file.</source>
        <translation>Impossible de lire le secret&#xa0;: %1. Vérifiez ce fichier.</translation>
    </message>
    <message>
        <source>%1 holds no secret. Put the secret there.</source>
        <translation>%1 ne contient aucun secret. Placez-y le secret.</translation>
    </message>
    <message>
        <source>Watchpost stores secrets only in the keychain. Set secret = &quot;keychain&quot; first.</source>
        <translation>Watchpost n’enregistre les secrets que dans le trousseau. Définissez d’abord secret = &quot;keychain&quot;.</translation>
    </message>
    <message>
        <source>The secret is empty, so nothing was stored.</source>
        <translation>Le secret est vide&#xa0;: rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>The trusted host keys cannot be read: %1. Check known_hosts.</source>
        <translation>Impossible de lire les clés d’hôte approuvées&#xa0;: %1. Vérifiez known_hosts.</translation>
    </message>
    <message>
        <source>The host key of %1 (%2) is revoked in %3. Ask the server&apos;s owner for a new key.</source>
        <translation>La clé d’hôte de %1 (%2) est révoquée dans %3. Demandez une nouvelle clé au responsable du serveur.</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown. Compare its fingerprint, %2, with the one from the server&apos;s owner, then trust it in the window or with &quot;watchpost-cli connection trust&quot;.</source>
        <translation>La clé d’hôte de %1 est inconnue. Comparez son empreinte, %2, à celle fournie par le responsable du serveur, puis approuvez-la dans la fenêtre ou avec «&#xa0;watchpost-cli connection trust&#xa0;».</translation>
    </message>
    <message>
        <source>The host key of %1 has changed to %2. Someone may be posing as the server. If its owner confirms the new key, remove the old one from %3 with &quot;ssh-keygen -R&quot;.</source>
        <translation>La clé d’hôte de %1 est devenue %2. Quelqu’un se fait peut-être passer pour le serveur. Si son responsable confirme la nouvelle clé, retirez l’ancienne de %3 avec «&#xa0;ssh-keygen -R&#xa0;».</translation>
    </message>
    <message>
        <source>The server refused (SFTP status %1)</source>
        <translation>Le serveur a refusé (statut SFTP %1)</translation>
    </message>
    <message>
        <source>The server does not tell the type, size or time of a file</source>
        <translation>Le serveur n’indique pas le type, la taille ou la date d’un fichier</translation>
    </message>
    <message>
        <source>%1 rejected the login of %2. Check user, key_file and secret; it takes: %3.</source>
        <translation>%1 a refusé l’authentification de %2. Vérifiez user, key_file et secret&#xa0;; il accepte&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The key %1 cannot be used: %2. Check key_file, and give its passphrase as the secret.</source>
        <translation>La clé %1 est inutilisable&#xa0;: %2. Vérifiez key_file et fournissez sa phrase secrète comme secret.</translation>
    </message>
    <message>
        <source>it lists its files twice</source>
        <translation>il contient deux fois la liste de ses fichiers</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>il est trop profondément imbriqué</translation>
    </message>
    <message>
        <source>the entry for %1 is invalid</source>
        <translation>l’entrée de %1 n’est pas valide</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>ce n’est pas un objet JSON</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is missing or invalid</source>
        <translation>son champ «&#xa0;%1&#xa0;» est absent ou non valide</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged: %2. It was left as it is. Restore a backup (the .bak beside it, say), or clear the saved history.</source>
        <translation>Le point de reprise %1 est endommagé&#xa0;: %2. Il a été laissé tel quel. Restaurez une sauvegarde (le .bak voisin, par exemple) ou effacez l’historique enregistré.</translation>
    </message>
    <message>
        <source>%1 has the format version %2, which this release does not know. Update Watchpost, or restore a backup.</source>
        <translation>%1 est au format de version %2, inconnu de ce logiciel. Mettez Watchpost à jour ou restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>it is empty, cut off or not JSON at byte %1</source>
        <translation>il est vide, tronqué ou n’est pas du JSON à l’octet %1</translation>
    </message>
    <message>
        <source>it lists a file twice</source>
        <translation>un fichier y figure deux fois</translation>
    </message>
    <message>
        <source>A change to the saved state was interrupted, as %1 shows. Restore a backup (the .bak beside it, say), or clear the saved history.</source>
        <translation>Une modification de l’état enregistré a été interrompue, comme le montre %1. Restaurez une sauvegarde (le .bak voisin, par exemple) ou effacez l’historique enregistré.</translation>
    </message>
    <message>
        <source>The ledger %1 is damaged (%2). Restore a backup, or clear the saved history.</source>
        <translation>Le registre %1 est endommagé (%2). Restaurez une sauvegarde ou effacez l’historique enregistré.</translation>
    </message>
    <message>
        <source>The ledger %1 cannot be used (%2). Check its permissions and those of its folder.</source>
        <translation>Le registre %1 est inutilisable (%2). Vérifiez ses permissions et celles de son dossier.</translation>
    </message>
    <message>
        <source>The ledger %1 cannot be written (%2). Nothing is lost. Check the space on its volume, and start again.</source>
        <translation>Impossible d’écrire le registre %1 (%2). Rien n’est perdu. Vérifiez l’espace sur son volume, puis redémarrez.</translation>
    </message>
    <message>
        <source>It holds no checkpoint of the Watch ID &quot;%1&quot;.</source>
        <translation>Elle ne contient aucun point de reprise pour l’ID de surveillance «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Its checkpoint is damaged, cut off or of an unknown version.</source>
        <translation>Son point de reprise est endommagé, tronqué ou d’une version inconnue.</translation>
    </message>
    <message>
        <source>It belongs to another watch: its Watch ID is &quot;%1&quot;, not &quot;%2&quot;.</source>
        <translation>Elle appartient à une autre surveillance&#xa0;: son ID de surveillance est «&#xa0;%1&#xa0;», et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Its ledger is damaged or does not fit its checkpoint; the .json in it can still be restored by itself.</source>
        <translation>Son registre est endommagé ou ne correspond pas à son point de reprise&#xa0;; le .json qu’elle contient peut encore être restauré seul.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>Elle n’existe pas.</translation>
    </message>
    <message>
        <source>The backup %1 cannot be used. %2 Nothing was changed. Choose another backup.</source>
        <translation>La sauvegarde %1 est inutilisable. %2 Rien n’a été modifié. Choisissez une autre sauvegarde.</translation>
    </message>
    <message>
        <source>The Watch ID &quot;%1&quot; has no saved state in %2. Start the watch once, or check its ID and state folder.</source>
        <translation>L’ID de surveillance «&#xa0;%1&#xa0;» n’a pas d’état enregistré dans %2. Démarrez la surveillance une fois, ou vérifiez son ID et son dossier d’état.</translation>
    </message>
    <message>
        <source>The archive cannot be made (%1). Nothing was changed. Check the space and permissions of the state folder.</source>
        <translation>Impossible de créer l’archive (%1). Rien n’a été modifié. Vérifiez l’espace et les permissions du dossier d’état.</translation>
    </message>
    <message>
        <source>%1 exists and is not a backup. Choose another name.</source>
        <translation>%1 existe et n’est pas une sauvegarde. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The saved state already has the current format.</source>
        <translation>L’état enregistré est déjà au format actuel.</translation>
    </message>
    <message>
        <source>There is no saved history to clear.</source>
        <translation>Il n’y a aucun historique enregistré à effacer.</translation>
    </message>
    <message>
        <source>The backup is in %1</source>
        <translation>La sauvegarde se trouve dans %1</translation>
    </message>
    <message>
        <source>The portable file cannot be written (%1). Choose another place for it.</source>
        <translation>Impossible d’écrire le fichier portable (%1). Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>A portable copy is in %1</source>
        <translation>Une copie portable se trouve dans %1</translation>
    </message>
    <message>
        <source>The known files and the events of the Watch ID &quot;%1&quot; are removed.</source>
        <translation>Les fichiers connus et les événements de l’ID de surveillance «&#xa0;%1&#xa0;» seront retirés de l’historique.</translation>
    </message>
    <message>
        <source>At the next start, every file in the folder is processed as new.</source>
        <translation>Au prochain démarrage, chaque fichier du dossier sera traité comme nouveau.</translation>
    </message>
    <message>
        <source>At the next start, the files in the folder are passed over as a new baseline.</source>
        <translation>Au prochain démarrage, les fichiers du dossier seront ignorés et formeront un nouvel état initial.</translation>
    </message>
    <message>
        <source>Undelivered events that go with it: %1.</source>
        <translation>Événements non livrés également effacés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The ledger cannot be read, so its undelivered events cannot be counted.</source>
        <translation>Le registre est illisible&#xa0;: impossible de compter ses événements non livrés.</translation>
    </message>
    <message>
        <source>The saved history was cleared.</source>
        <translation>L’historique enregistré a été effacé.</translation>
    </message>
    <message>
        <source>The checkpoint is rewritten from schema %1 to schema %2. Known files, which stay as they are: %3.</source>
        <translation>Le point de reprise sera converti du schéma %1 au schéma %2. Fichiers connus, qui restent inchangés&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The saved state now has the current format.</source>
        <translation>L’état enregistré est maintenant au format actuel.</translation>
    </message>
    <message>
        <source>The present state is first archived in %1, so Restore can undo this.</source>
        <translation>L’état actuel est d’abord archivé dans %1&#xa0;: «&#xa0;Restaurer&#xa0;» permettra donc de revenir en arrière.</translation>
    </message>
    <message>
        <source>The earlier state is archived in %1</source>
        <translation>L’état précédent est archivé dans %1</translation>
    </message>
    <message>
        <source>Enter a regular expression. To match every file, use .*</source>
        <translation>Saisissez une expression régulière. Pour tous les fichiers, utilisez .*</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2. Wildcards do not work here: for *.csv, write .*\.csv</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une expression régulière&#xa0;: %2. Les jokers ne fonctionnent pas ici&#xa0;: pour *.csv, écrivez .*\.csv</translation>
    </message>
    <message>
        <source>No known file matches. The expression must match the whole name, without its folder.</source>
        <translation>Aucun fichier connu ne correspond. L’expression doit correspondre au nom entier, sans son dossier.</translation>
    </message>
    <message>
        <source>Known files to forget: %1 of %2.</source>
        <translation>Fichiers connus à oublier&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Those still present come again as CREATED events, with new event IDs.</source>
        <translation>Ceux qui sont encore présents reviendront comme événements CREATED, avec de nouveaux ID d’événement.</translation>
    </message>
    <message>
        <source>Warning: CREATED is turned off for this watch, so they will give no events.</source>
        <translation>Attention&#xa0;: CREATED est désactivé pour cette surveillance&#xa0;; ils ne produiront donc aucun événement.</translation>
    </message>
    <message>
        <source>Files forgotten: %1. They come again when the watch runs.</source>
        <translation>Fichiers oubliés&#xa0;: %1. Ils reviendront quand la surveillance s’exécutera.</translation>
    </message>
    <message>
        <source>Undelivered events that come back with the backup: %1.</source>
        <translation>Événements non livrés qui reviennent avec la sauvegarde&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Undelivered events, which stay: %1.</source>
        <translation>Événements non livrés, qui sont conservés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Undelivered events in the backup, which come back only if you clear the saved history first: %1.</source>
        <translation>Événements non livrés de la sauvegarde, qui ne reviennent que si vous effacez d’abord l’historique enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The state goes back to generation %1. Known files afterwards: %2.</source>
        <translation>L’état revient à la génération %1. Fichiers connus ensuite&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The present state cannot be read, so there is nothing to compare. Files delivered since the backup come again.</source>
        <translation>L’état actuel est illisible&#xa0;: aucune comparaison n’est possible. Les fichiers livrés depuis la sauvegarde reviendront.</translation>
    </message>
    <message>
        <source>Files that arrived or changed since, and come again: %1.</source>
        <translation>Fichiers arrivés ou modifiés depuis, qui reviendront&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Comes again: %1</source>
        <translation>Reviendra&#xa0;: %1</translation>
    </message>
    <message>
        <source>Files that are known again, and count as deleted if they are gone: %1.</source>
        <translation>Fichiers de nouveau connus, considérés comme supprimés s’ils ont disparu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Known again: %1</source>
        <translation>De nouveau connu&#xa0;: %1</translation>
    </message>
    <message>
        <source>The backup was restored. Known files: %1.</source>
        <translation>La sauvegarde a été restaurée. Fichiers connus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its entry %1 would land outside its folder.</source>
        <translation>Son entrée %1 serait extraite hors de son dossier.</translation>
    </message>
    <message>
        <source>Its entry %1 is a link or a special file.</source>
        <translation>Son entrée %1 est un lien ou un fichier spécial.</translation>
    </message>
    <message>
        <source>It has no event %1. Check the ID in its list of events.</source>
        <translation>Elle n’a pas d’événement %1. Vérifiez l’ID dans sa liste d’événements.</translation>
    </message>
    <message>
        <source>The event %1 is finished. To send its file again, use redo.</source>
        <translation>L’événement %1 est terminé. Pour renvoyer son fichier, utilisez redo.</translation>
    </message>
    <message>
        <source>%1 is not a known file, nor one that an action moved. Ask &quot;why&quot; about it.</source>
        <translation>%1 n’est ni un fichier connu, ni un fichier déplacé par une action. Utilisez «&#xa0;why&#xa0;» pour en savoir plus.</translation>
    </message>
    <message>
        <source>Nothing was changed. Restore a backup, or clear the saved history.</source>
        <translation>Rien n’a été modifié. Restaurez une sauvegarde ou effacez l’historique enregistré.</translation>
    </message>
    <message>
        <source>The ledger %1 is missing or empty, though the checkpoint counts on it.</source>
        <translation>Le registre %1 est absent ou vide, alors que le point de reprise en dépend.</translation>
    </message>
    <message>
        <source>The ledger %1 is behind the checkpoint, or belongs to another history.</source>
        <translation>Le registre %1 est en retard sur le point de reprise, ou appartient à un autre historique.</translation>
    </message>
    <message>
        <source>The ledger %1 no longer has all that happened since this checkpoint.</source>
        <translation>Le registre %1 ne contient plus tout ce qui s’est passé depuis ce point de reprise.</translation>
    </message>
    <message>
        <source>The checkpoint %1 belongs to another watch: its watchId is &quot;%2&quot;.</source>
        <translation>Le point de reprise %1 appartient à une autre surveillance&#xa0;: son watchId est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The checkpoint %1 is missing, though this watch has run before.</source>
        <translation>Le point de reprise %1 est absent, alors que cette surveillance a déjà été lancée.</translation>
    </message>
    <message>
        <source>The saved state is for the root %1, but the watch now has %2.</source>
        <translation>L’état enregistré concerne la racine %1, mais la surveillance utilise maintenant %2.</translation>
    </message>
    <message>
        <source>The watch&apos;s filters or recursion have changed since its state was saved.</source>
        <translation>Les filtres ou la récursivité de la surveillance ont changé depuis l’enregistrement de son état.</translation>
    </message>
    <message>
        <source>It seems to have been renamed: &quot;%1&quot; has saved state for the same folder and patterns. Add id = &quot;%1&quot; to keep that history, or id = &quot;%2&quot; to start a new one.</source>
        <translation>Elle semble avoir été renommée&#xa0;: «&#xa0;%1&#xa0;» a un état enregistré pour le même dossier et les mêmes motifs. Ajoutez id = &quot;%1&quot; pour garder cet historique, ou id = &quot;%2&quot; pour en démarrer un nouveau.</translation>
    </message>
    <message>
        <source>The saved state cannot be written: %1. Nothing is lost. Check the space and permissions of the state folder, and start again.</source>
        <translation>Impossible d’écrire l’état enregistré&#xa0;: %1. Rien n’est perdu. Vérifiez l’espace et les permissions du dossier d’état, puis redémarrez.</translation>
    </message>
    <message>
        <source>The saved state cannot be used: %1. Check the state folder and its permissions.</source>
        <translation>L’état enregistré est inutilisable&#xa0;: %1. Vérifiez le dossier d’état et ses permissions.</translation>
    </message>
    <message>
        <source>Manage connections…</source>
        <translation>Gérer les connexions…</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Type&#xa0;:</translation>
    </message>
    <message>
        <source>Server:</source>
        <translation>Serveur&#xa0;:</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Port&#xa0;:</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Utilisateur&#xa0;:</translation>
    </message>
    <message>
        <source>Private key:</source>
        <translation>Clé privée&#xa0;:</translation>
    </message>
    <message>
        <source>Optional, such as %1</source>
        <translation>Facultatif, par exemple %1</translation>
    </message>
    <message>
        <source>Password:</source>
        <translation>Mot de passe&#xa0;:</translation>
    </message>
    <message>
        <source>Trusted servers:</source>
        <translation>Serveurs approuvés&#xa0;:</translation>
    </message>
    <message>
        <source>Remote:</source>
        <translation>Stockage distant&#xa0;:</translation>
    </message>
    <message>
        <source>rclone&apos;s file:</source>
        <translation>Fichier de rclone&#xa0;:</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Time limits</source>
        <translation>Délais maximaux</translation>
    </message>
    <message>
        <source>To connect:</source>
        <translation>Connexion&#xa0;:</translation>
    </message>
    <message>
        <source>To answer:</source>
        <translation>Réponse&#xa0;:</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Trust the unknown server %1?</source>
        <translation>Faire confiance au serveur inconnu %1&#xa0;?</translation>
    </message>
    <message>
        <source>Its %1 key has this fingerprint:
%2

Go on only if the server&apos;s operator gave you the same one. It is then added to %3.</source>
        <translation>Sa clé %1 a cette empreinte&#xa0;:
%2

Ne continuez que si le responsable du serveur vous a donné la même. Elle sera alors ajoutée à %3.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Faire confiance</translation>
    </message>
    <message>
        <source>The connection works.</source>
        <translation>La connexion fonctionne.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Connects and logs in with the values above.</source>
        <translation>Se connecte et s’authentifie avec les valeurs ci-dessus.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>Nouvelle connexion</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Connexions</translation>
    </message>
    <message>
        <source>Turning to another connection saves the one that is shown.</source>
        <translation>Passer à une autre connexion enregistre celle qui est affichée.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Remove the connection %1?</source>
        <translation>Supprimer la connexion %1&#xa0;?</translation>
    </message>
    <message>
        <source>Nothing changes on the server or in the keychain.</source>
        <translation>Rien ne change sur le serveur ni dans le trousseau.</translation>
    </message>
    <message>
        <source>Folder on %1</source>
        <translation>Dossier sur %1</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>In the keychain</source>
        <translation>Dans le trousseau</translation>
    </message>
    <message>
        <source>In an environment variable</source>
        <translation>Dans une variable d’environnement</translation>
    </message>
    <message>
        <source>In a file</source>
        <translation>Dans un fichier</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>It goes into the keychain at once, and never into a file.</source>
        <translation>Il est aussitôt placé dans le trousseau, jamais dans un fichier.</translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>En attente du trousseau…</translation>
    </message>
    <message>
        <source>It is in the keychain.</source>
        <translation>Il est dans le trousseau.</translation>
    </message>
    <message>
        <source>Enter…</source>
        <translation>Saisir…</translation>
    </message>
    <message>
        <source>%1 cannot be changed: %2. Check its permissions.</source>
        <translation>Impossible de modifier %1&#xa0;: %2. Vérifiez ses permissions.</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Lancer à l’ouverture de session</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>Afficher la fenêtre</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Test on a copy…</source>
        <translation>Tester sur une copie…</translation>
    </message>
    <message>
        <source>Runs these steps once, on a copy of a file.</source>
        <translation>Exécute ces étapes une fois, sur la copie d’un fichier.</translation>
    </message>
    <message>
        <source>Steps for each file</source>
        <translation>Étapes pour chaque fichier</translation>
    </message>
    <message>
        <source>Pace and failures</source>
        <translation>Cadence et échecs</translation>
    </message>
    <message>
        <source>Files at a time:</source>
        <translation>Fichiers à la fois&#xa0;:</translation>
    </message>
    <message>
        <source>Attempts:</source>
        <translation>Tentatives&#xa0;:</translation>
    </message>
    <message>
        <source>First retry after:</source>
        <translation>Première relance après&#xa0;:</translation>
    </message>
    <message>
        <source>Move failed files to:</source>
        <translation>Déplacer les échecs vers&#xa0;:</translation>
    </message>
    <message>
        <source>They stay where they are</source>
        <translation>Ils restent en place</translation>
    </message>
    <message>
        <source>Edit identifier</source>
        <translation>Modifier l’identifiant</translation>
    </message>
    <message>
        <source>Noticing changes</source>
        <translation>Détection des changements</translation>
    </message>
    <message>
        <source>Strategy:</source>
        <translation>Stratégie&#xa0;:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Notifications only</source>
        <translation>Notifications seules</translation>
    </message>
    <message>
        <source>Polling</source>
        <translation>Scrutation</translation>
    </message>
    <message>
        <source>Polling interval:</source>
        <translation>Intervalle de scrutation&#xa0;:</translation>
    </message>
    <message>
        <source>Full scan every:</source>
        <translation>Intervalle d’analyse complète&#xa0;:</translation>
    </message>
    <message>
        <source>Notification queue:</source>
        <translation>File de notifications&#xa0;:</translation>
    </message>
    <message>
        <source>Scan threads:</source>
        <translation>Threads d’analyse&#xa0;:</translation>
    </message>
    <message>
        <source>Compare:</source>
        <translation>Comparer&#xa0;:</translation>
    </message>
    <message>
        <source>Size and time</source>
        <translation>Taille et date</translation>
    </message>
    <message>
        <source>Content too</source>
        <translation>Contenu aussi</translation>
    </message>
    <message>
        <source>When a file is ready</source>
        <translation>Quand un fichier est prêt</translation>
    </message>
    <message>
        <source>Stability checks:</source>
        <translation>Contrôles de stabilité&#xa0;:</translation>
    </message>
    <message>
        <source>Between checks:</source>
        <translation>Entre les contrôles&#xa0;:</translation>
    </message>
    <message>
        <source>Count age from:</source>
        <translation>Compter l’âge depuis&#xa0;:</translation>
    </message>
    <message>
        <source>The file&apos;s own time</source>
        <translation>La date du fichier</translation>
    </message>
    <message>
        <source>When it was first seen</source>
        <translation>Sa première détection</translation>
    </message>
    <message>
        <source>Minimum size:</source>
        <translation>Taille minimale&#xa0;:</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Log counters every:</source>
        <translation>Intervalle des compteurs&#xa0;:</translation>
    </message>
    <message>
        <source>Warn if slower than:</source>
        <translation>Avertir au-delà de&#xa0;:</translation>
    </message>
    <message>
        <source>Saved state</source>
        <translation>État enregistré</translation>
    </message>
    <message>
        <source>State folder:</source>
        <translation>Dossier d’état&#xa0;:</translation>
    </message>
    <message>
        <source>Watch ID:</source>
        <translation>ID de surveillance&#xa0;:</translation>
    </message>
    <message>
        <source>Save every:</source>
        <translation>Intervalle d’enregistrement&#xa0;:</translation>
    </message>
    <message>
        <source>Days to keep events:</source>
        <translation>Garder les événements (jours)&#xa0;:</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Known files:</source>
        <translation>Fichiers connus&#xa0;:</translation>
    </message>
    <message>
        <source>Undelivered events:</source>
        <translation>Événements non livrés&#xa0;:</translation>
    </message>
    <message>
        <source>Hold deletions over:</source>
        <translation>Retenir les suppressions au-delà de&#xa0;:</translation>
    </message>
    <message>
        <source>Run time:</source>
        <translation>Durée d’exécution&#xa0;:</translation>
    </message>
    <message>
        <source>Wait at a stop:</source>
        <translation>Attente à l’arrêt&#xa0;:</translation>
    </message>
    <message>
        <source>Due by:</source>
        <translation>Heure limite&#xa0;:</translation>
    </message>
    <message>
        <source>Days:</source>
        <translation>Jours&#xa0;:</translation>
    </message>
    <message>
        <source>Time zone:</source>
        <translation>Fuseau horaire&#xa0;:</translation>
    </message>
    <message>
        <source>Holidays file:</source>
        <translation>Fichier des jours fériés&#xa0;:</translation>
    </message>
    <message>
        <source>Pattern:</source>
        <translation>Motif&#xa0;:</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Number of files:</source>
        <translation>Nombre de fichiers&#xa0;:</translation>
    </message>
    <message>
        <source>Due by %1</source>
        <translation>Avant %1</translation>
    </message>
    <message>
        <source>Alert if nothing arrives for:</source>
        <translation>Alerter si rien n’arrive pendant&#xa0;:</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Each dot is a file. The bar shows how long the batch stays open.</source>
        <translation>Chaque point est un fichier. La barre montre combien de temps le lot reste ouvert.</translation>
    </message>
    <message>
        <source>One file: closes after %1</source>
        <translation>Un seul fichier&#xa0;: fermeture après %1</translation>
    </message>
    <message>
        <source>A late second file: closes after %1</source>
        <translation>Un second fichier tardif&#xa0;: fermeture après %1</translation>
    </message>
    <message>
        <source>Files keep coming: closes after %1</source>
        <translation>Arrivées continues&#xa0;: fermeture après %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>The files that are in the folder now. Those in grey are left out.</source>
        <translation>Les fichiers actuellement dans le dossier. Ceux en gris sont exclus.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Press the button above to look at the server.</source>
        <translation>Cliquez sur le bouton ci-dessus pour consulter le serveur.</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>Choisissez un dossier.</translation>
    </message>
    <message>
        <source>Matching files: %1 of %2</source>
        <translation>Fichiers correspondants&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Matching files: %1 of the %2 that were looked at</source>
        <translation>Fichiers correspondants&#xa0;: %1 sur les %2 examinés</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Créé</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Add another pattern</source>
        <translation>Ajouter un motif</translation>
    </message>
    <message>
        <source>NAME=value, one on each line</source>
        <translation>NOM=valeur, une entrée par ligne</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutes</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>heures</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>octets</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>No, only what arrives from now on</source>
        <translation>Non, seulement les prochaines arrivées</translation>
    </message>
    <message>
        <source>Yes, at the first start</source>
        <translation>Oui, au premier démarrage</translation>
    </message>
    <message>
        <source>A remote or network folder starts with slower settings: a scan every 30 seconds, and an age of 30 seconds from when a file is first seen.</source>
        <translation>Un dossier distant ou réseau démarre avec des réglages plus lents&#xa0;: une analyse toutes les 30 secondes et un âge de 30 secondes depuis la première détection du fichier.</translation>
    </message>
    <message>
        <source>Connection:</source>
        <translation>Connexion&#xa0;:</translation>
    </message>
    <message>
        <source>Start with the other watches</source>
        <translation>Démarrer avec les autres surveillances</translation>
    </message>
    <message>
        <source>Which files</source>
        <translation>Choix des fichiers</translation>
    </message>
    <message>
        <source>Pattern syntax:</source>
        <translation>Syntaxe des motifs&#xa0;:</translation>
    </message>
    <message>
        <source>Wildcards</source>
        <translation>Jokers</translation>
    </message>
    <message>
        <source>Regular expressions</source>
        <translation>Expressions régulières</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Inclure&#xa0;:</translation>
    </message>
    <message>
        <source>Exclude:</source>
        <translation>Exclure&#xa0;:</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>Ignorer la casse</translation>
    </message>
    <message>
        <source>Skip hidden and temporary files</source>
        <translation>Ignorer les fichiers cachés et temporaires</translation>
    </message>
    <message>
        <source>Include subfolders</source>
        <translation>Inclure les sous-dossiers</translation>
    </message>
    <message>
        <source>Exclude folders:</source>
        <translation>Dossiers exclus&#xa0;:</translation>
    </message>
    <message>
        <source>Events:</source>
        <translation>Événements&#xa0;:</translation>
    </message>
    <message>
        <source>Wait until it has stopped changing</source>
        <translation>Attendre qu’il ne change plus</translation>
    </message>
    <message>
        <source>Minimum age:</source>
        <translation>Âge minimal&#xa0;:</translation>
    </message>
    <message>
        <source>Marker file:</source>
        <translation>Fichier témoin&#xa0;:</translation>
    </message>
    <message>
        <source>Process the %1 files already here?</source>
        <translation>Traiter les %1 fichiers déjà présents&#xa0;?</translation>
    </message>
    <message>
        <source>Process files that are already here?</source>
        <translation>Traiter les fichiers déjà présents&#xa0;?</translation>
    </message>
    <message>
        <source>Examples: %1</source>
        <translation>Exemples&#xa0;: %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Steps that run once, before the files of each batch.</source>
        <translation>Étapes exécutées une fois, avant les fichiers de chaque lot.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Steps that run once, when all files of a batch have succeeded.</source>
        <translation>Étapes exécutées une fois, quand tous les fichiers d’un lot ont été traités avec succès.</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>En cas d’échec</translation>
    </message>
    <message>
        <source>Steps that run when a failed file stops a batch.</source>
        <translation>Étapes exécutées quand un fichier en échec arrête un lot.</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nouveau groupe</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Delivery:</source>
        <translation>Livraison&#xa0;:</translation>
    </message>
    <message>
        <source>In batches, topic by topic</source>
        <translation>Par lots, sujet par sujet</translation>
    </message>
    <message>
        <source>At once, in no set order</source>
        <translation>Immédiate, sans ordre défini</translation>
    </message>
    <message>
        <source>Topics, in load order</source>
        <translation>Sujets, dans l’ordre de chargement</translation>
    </message>
    <message>
        <source>Tick the watches, and drag them into order.</source>
        <translation>Cochez les surveillances et faites-les glisser pour les ordonner.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Délais</translation>
    </message>
    <message>
        <source>Stay open at least:</source>
        <translation>Ouvert au moins&#xa0;:</translation>
    </message>
    <message>
        <source>After each file:</source>
        <translation>Après chaque fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Stay open at most:</source>
        <translation>Ouvert au plus&#xa0;:</translation>
    </message>
    <message>
        <source>Batch key:</source>
        <translation>Clé de lot&#xa0;:</translation>
    </message>
    <message>
        <source>That of the first topic</source>
        <translation>Celui du premier sujet</translation>
    </message>
    <message>
        <source>A batch waits for</source>
        <translation>Un lot attend</translation>
    </message>
    <message>
        <source>Under a new name, the group starts a new record of batches. Let open batches finish first.</source>
        <translation>Sous un nouveau nom, le groupe démarre un nouvel historique de lots. Laissez d’abord les lots ouverts se terminer.</translation>
    </message>
    <message>
        <source>Clear saved history</source>
        <translation>Effacer l’historique enregistré</translation>
    </message>
    <message>
        <source>The saved history of %1 is for another folder or other filters.</source>
        <translation>L’historique enregistré de %1 concerne un autre dossier ou d’autres filtres.</translation>
    </message>
    <message>
        <source>Use a new ID</source>
        <translation>Utiliser un nouvel ID</translation>
    </message>
    <message>
        <source>Start a new history for %1?</source>
        <translation>Démarrer un nouvel historique pour %1&#xa0;?</translation>
    </message>
    <message>
        <source>Its saved history stays in %1. To take it along, create a backup and restore it in the new state folder.</source>
        <translation>Son historique enregistré reste dans %1. Pour le transférer, créez une sauvegarde et restaurez-la dans le nouveau dossier d’état.</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Run a program</source>
        <translation>Exécuter un programme</translation>
    </message>
    <message>
        <source>Call a webhook</source>
        <translation>Appeler un webhook</translation>
    </message>
    <message>
        <source>Write a log</source>
        <translation>Écrire un journal</translation>
    </message>
    <message>
        <source>Copy the file</source>
        <translation>Copier le fichier</translation>
    </message>
    <message>
        <source>Publish to NATS</source>
        <translation>Publier sur NATS</translation>
    </message>
    <message>
        <source>Download the file</source>
        <translation>Télécharger le fichier</translation>
    </message>
    <message>
        <source>The event, as JSON</source>
        <translation>L’événement, en JSON</translation>
    </message>
    <message>
        <source>The batch, as JSON</source>
        <translation>Le lot, en JSON</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>The file&apos;s content</source>
        <translation>Le contenu du fichier</translation>
    </message>
    <message>
        <source>Command:</source>
        <translation>Commande&#xa0;:</translation>
    </message>
    <message>
        <source>To folder:</source>
        <translation>Vers le dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Log file:</source>
        <translation>Fichier journal&#xa0;:</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>Adresse&#xa0;:</translation>
    </message>
    <message>
        <source>Subject:</source>
        <translation>Sujet NATS&#xa0;:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Format&#xa0;:</translation>
    </message>
    <message>
        <source>Working folder:</source>
        <translation>Dossier de travail&#xa0;:</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>Entrée&#xa0;:</translation>
    </message>
    <message>
        <source>Environment:</source>
        <translation>Environnement&#xa0;:</translation>
    </message>
    <message>
        <source>Headers:</source>
        <translation>En-têtes&#xa0;:</translation>
    </message>
    <message>
        <source>Secret:</source>
        <translation>Secret&#xa0;:</translation>
    </message>
    <message>
        <source>Exit codes to wait on:</source>
        <translation>Codes de sortie d’attente&#xa0;:</translation>
    </message>
    <message>
        <source>Exit codes to give up on:</source>
        <translation>Codes de sortie d’échec définitif&#xa0;:</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>Délai maximal&#xa0;:</translation>
    </message>
    <message>
        <source>Write a CSV log</source>
        <translation>Écrire un journal CSV</translation>
    </message>
    <message>
        <source>There is no file %1. Choose another.</source>
        <translation>Le fichier %1 n’existe pas. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>A real run writes to %1.</source>
        <translation>Une exécution réelle écrit dans %1.</translation>
    </message>
    <message>
        <source>Test on a copy</source>
        <translation>Tester sur une copie</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>réussie</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>en échec</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ignorée</translation>
    </message>
    <message>
        <source>Step %1 failed.</source>
        <translation>L’étape %1 a échoué.</translation>
    </message>
    <message>
        <source>No step failed.</source>
        <translation>Aucune étape n’a échoué.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Deadlines</source>
        <translation>Échéances</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Maintenance</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>Nouvelle surveillance</translation>
    </message>
    <message>
        <source>The settings are still being checked. Try again.</source>
        <translation>Les paramètres sont encore en cours de vérification. Réessayez.</translation>
    </message>
    <message>
        <source>Reprocess files of &quot;%1&quot;?</source>
        <translation>Retraiter des fichiers de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Reprocess</source>
        <translation>Retraiter</translation>
    </message>
    <message>
        <source>Stop, reprocess and start</source>
        <translation>Arrêter, retraiter et démarrer</translation>
    </message>
    <message>
        <source>Clear the saved history of &quot;%1&quot;?</source>
        <translation>Effacer l’historique enregistré de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Effacer l’historique</translation>
    </message>
    <message>
        <source>Stop, clear and start</source>
        <translation>Arrêter, effacer et démarrer</translation>
    </message>
    <message>
        <source>Restore this backup of &quot;%1&quot;?</source>
        <translation>Restaurer cette sauvegarde de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Stop, restore and start</source>
        <translation>Arrêter, restaurer et démarrer</translation>
    </message>
    <message>
        <source>Update the saved-state format of &quot;%1&quot;?</source>
        <translation>Mettre à jour le format de l’état enregistré de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Stop, update and start</source>
        <translation>Arrêter, mettre à jour et démarrer</translation>
    </message>
    <message>
        <source>Stop before anything is changed.</source>
        <translation>Arrêter avant toute modification.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Opération annulée. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Archiving… %1</source>
        <translation>Archivage… %1</translation>
    </message>
    <message>
        <source>Writing… %1</source>
        <translation>Écriture… %1</translation>
    </message>
    <message>
        <source>Reading… %1</source>
        <translation>Lecture… %1</translation>
    </message>
    <message>
        <source>View status</source>
        <translation>Afficher l’état</translation>
    </message>
    <message>
        <source>What is saved, when, and how much room the archives take.</source>
        <translation>Ce qui est enregistré, quand, et la place prise par les archives.</translation>
    </message>
    <message>
        <source>Create backup</source>
        <translation>Créer une sauvegarde</translation>
    </message>
    <message>
        <source>Archive the saved state as it is, also while the watch runs.</source>
        <translation>Archiver l’état enregistré tel quel, même pendant la surveillance.</translation>
    </message>
    <message>
        <source>Reprocess files…</source>
        <translation>Retraiter des fichiers…</translation>
    </message>
    <message>
        <source>Forget some known files, so that they are processed again.</source>
        <translation>Oublier certains fichiers connus pour qu’ils soient traités à nouveau.</translation>
    </message>
    <message>
        <source>Clear saved history…</source>
        <translation>Effacer l’historique enregistré…</translation>
    </message>
    <message>
        <source>Start over, as if this watch had never run.</source>
        <translation>Repartir de zéro, comme si cette surveillance n’avait jamais été lancée.</translation>
    </message>
    <message>
        <source>Restore backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Update saved-state format…</source>
        <translation>Mettre à jour le format de l’état…</translation>
    </message>
    <message>
        <source>Rewrite an old checkpoint in the current format.</source>
        <translation>Réécrire un ancien point de reprise au format actuel.</translation>
    </message>
    <message>
        <source>Advanced recovery</source>
        <translation>Récupération avancée</translation>
    </message>
    <message>
        <source>For a watch that refuses to start, or to undo an action.</source>
        <translation>Pour une surveillance qui refuse de démarrer, ou pour annuler une action.</translation>
    </message>
    <message>
        <source>These actions use the state folder and ID that are in this form now, and take effect at once. Cancel will not undo them.</source>
        <translation>Ces actions utilisent le dossier d’état et l’ID actuellement saisis dans ce formulaire et prennent effet aussitôt. Le bouton Annuler ne les annule pas.</translation>
    </message>
    <message>
        <source>Save a portable copy…</source>
        <translation>Enregistrer une copie portable…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>The watch is running. It is stopped for this, and then started again.</source>
        <translation>La surveillance est en cours. Elle sera arrêtée pour cette opération, puis redémarrée.</translation>
    </message>
    <message>
        <source>The watch was not started again: %1</source>
        <translation>La surveillance n’a pas été redémarrée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The files concerned</source>
        <translation>Les fichiers concernés</translation>
    </message>
    <message>
        <source>Reprocess files of %1</source>
        <translation>Retraiter des fichiers de %1</translation>
    </message>
    <message>
        <source>Always a regular expression, whatever the watch&apos;s syntax. It must match the whole name: .*\.csv is every CSV file, and .* is every file.</source>
        <translation>Toujours une expression régulière, quelle que soit la syntaxe de la surveillance. Elle doit correspondre au nom entier&#xa0;: .*\.csv désigne tous les fichiers CSV, et .* tous les fichiers.</translation>
    </message>
    <message>
        <source>File names to process again</source>
        <translation>Noms des fichiers à retraiter</translation>
    </message>
    <message>
        <source>Reprocess…</source>
        <translation>Retraiter…</translation>
    </message>
    <message>
        <source>You are asked before anything changes.</source>
        <translation>Une confirmation est demandée avant toute modification.</translation>
    </message>
    <message>
        <source>The previous checkpoint (.bak)</source>
        <translation>Le point de reprise précédent (.bak)</translation>
    </message>
    <message>
        <source>The present checkpoint</source>
        <translation>Le point de reprise actuel</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Before reprocessing</source>
        <translation>Avant retraitement</translation>
    </message>
    <message>
        <source>Before clearing</source>
        <translation>Avant effacement</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>Avant restauration</translation>
    </message>
    <message>
        <source>Before a format update</source>
        <translation>Avant mise à jour du format</translation>
    </message>
    <message>
        <source>Restore a backup of %1</source>
        <translation>Restaurer une sauvegarde de %1</translation>
    </message>
    <message>
        <source>This watch has no archives. Choose a file.</source>
        <translation>Cette surveillance n’a pas d’archives. Choisissez un fichier.</translation>
    </message>
    <message>
        <source>Choose the state to go back to.</source>
        <translation>Choisissez l’état auquel revenir.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Génération</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>endommagé</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>A .tar.gz, a .json or a .json.bak from anywhere.</source>
        <translation>Un .tar.gz, un .json ou un .json.bak, où qu’il se trouve.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>State folder</source>
        <translation>Dossier d’état</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Point de reprise</translation>
    </message>
    <message>
        <source>Schema %1, generation %2</source>
        <translation>Schéma %1, génération %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré le</translation>
    </message>
    <message>
        <source>Known files</source>
        <translation>Fichiers connus</translation>
    </message>
    <message>
        <source>Undelivered events</source>
        <translation>Événements non livrés</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Cette exécution</translation>
    </message>
    <message>
        <source>Events: %1, waiting files: %2, scans: %3</source>
        <translation>Événements&#xa0;: %1, fichiers en attente&#xa0;: %2, analyses&#xa0;: %3</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Archives</translation>
    </message>
    <message>
        <source>Failed events: %1</source>
        <translation>Événements en échec&#xa0;: %1</translation>
    </message>
    <message>
        <source>Held deletions: %1</source>
        <translation>Suppressions retenues&#xa0;: %1</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Récupérer…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>Connexions…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Scan now</source>
        <translation>Analyser maintenant</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Examiner…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Show events</source>
        <translation>Afficher les événements</translation>
    </message>
    <message>
        <source>Tried again: %1</source>
        <translation>Relancés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Discarded: %1</source>
        <translation>Abandonnés&#xa0;: %1</translation>
    </message>
    <message>
        <source>They will never be delivered. The files stay where they are.</source>
        <translation>Ils ne seront jamais livrés. Les fichiers restent en place.</translation>
    </message>
    <message>
        <source>Discard these events of &quot;%1&quot;?</source>
        <translation>Abandonner ces événements de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Send these files through the actions of &quot;%1&quot; again?</source>
        <translation>Renvoyer ces fichiers aux actions de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Each becomes a new event, so receivers will not take it for a repeat.</source>
        <translation>Chacun devient un nouvel événement&#xa0;: les destinataires ne le prendront donc pas pour un doublon.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Renvoyer</translation>
    </message>
    <message>
        <source>Sent again: %1</source>
        <translation>Renvoyés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Discard all failed events of &quot;%1&quot;?</source>
        <translation>Abandonner tous les événements en échec de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>No deletions are held.</source>
        <translation>Aucune suppression n’est retenue.</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… et %1 de plus</translation>
    </message>
    <message>
        <source>Were these files of &quot;%1&quot; really deleted? Files: %2</source>
        <translation>Ces fichiers de «&#xa0;%1&#xa0;» ont-ils vraiment été supprimés&#xa0;? Fichiers&#xa0;: %2</translation>
    </message>
    <message>
        <source>Approve looks for each again and reports it as deleted. Reject forgets them with no event. If a drive is only unmounted, cancel and mount it: the hold ends when the files are back.</source>
        <translation>«&#xa0;Approuver&#xa0;» recherche chacun à nouveau et le signale comme supprimé. «&#xa0;Rejeter&#xa0;» les oublie sans événement. Si un disque est simplement démonté, annulez et montez-le&#xa0;: la retenue prend fin au retour des fichiers.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Deletions approved: %1</source>
        <translation>Suppressions approuvées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Deletions rejected: %1</source>
        <translation>Suppressions rejetées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Batches released: %1</source>
        <translation>Lots libérés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>How far back the chart goes.</source>
        <translation>La période couverte par le graphique.</translation>
    </message>
    <message>
        <source>Arrivals: %1</source>
        <translation>Arrivées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dots are files. The line marks when the batch closes.</source>
        <translation>Les points sont des fichiers. La ligne marque la fermeture du lot.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Surveillance</translation>
    </message>
    <message>
        <source>Last file</source>
        <translation>Dernier fichier</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Next due</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Surveillances</translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation>Non livrés</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Pas à l’écoute</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>À l’écoute</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Collecte</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En file</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Relance</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Livré</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Abandonné</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>Stabilisation</translation>
    </message>
    <message>
        <source>Too young</source>
        <translation>Trop récent</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Trop petit</translation>
    </message>
    <message>
        <source>Future date</source>
        <translation>Date future</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Scanning… Files so far: %1</source>
        <translation>Analyse… Fichiers trouvés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>Analyses</translation>
    </message>
    <message>
        <source>Last scan</source>
        <translation>Dernière analyse</translation>
    </message>
    <message>
        <source>Overflows</source>
        <translation>Débordements</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Relances</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Points de reprise</translation>
    </message>
    <message>
        <source>Last saved</source>
        <translation>Dernier enregistrement</translation>
    </message>
    <message>
        <source>Saving took</source>
        <translation>Durée d’enregistrement</translation>
    </message>
    <message>
        <source>Held deletions</source>
        <translation>Suppressions retenues</translation>
    </message>
    <message>
        <source>Grew after event</source>
        <translation>Grossis après l’événement</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Scan time (ms)</source>
        <translation>Durée d’analyse (ms)</translation>
    </message>
    <message>
        <source>The log fills while the watch runs.</source>
        <translation>Le journal se remplit pendant la surveillance.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Failed attempts: %1</source>
        <translation>Tentatives échouées&#xa0;: %1</translation>
    </message>
    <message>
        <source>At step %1 of %2: %3</source>
        <translation>À l’étape %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Now at: %1</source>
        <translation>Position actuelle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Version&#xa0;: %1</translation>
    </message>
    <message>
        <source>Previous version: %1</source>
        <translation>Version précédente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Event ID: %1</source>
        <translation>ID d’événement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Batch ID: %1</source>
        <translation>ID de lot&#xa0;: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Command output</source>
        <translation>Sortie de la commande</translation>
    </message>
    <message>
        <source>Events exported: %1</source>
        <translation>Événements exportés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Export events</source>
        <translation>Exporter les événements</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Livraison</translation>
    </message>
    <message>
        <source>Search file names</source>
        <translation>Rechercher un nom de fichier</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>Tout événement</translation>
    </message>
    <message>
        <source>Any delivery</source>
        <translation>Toute livraison</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Holds the table still. The watch goes on.</source>
        <translation>Fige le tableau. La surveillance continue.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Saves all events that match, as CSV or JSON Lines.</source>
        <translation>Enregistre tous les événements correspondants, en CSV ou JSON Lines.</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Gives up the selected undelivered events.</source>
        <translation>Abandonne les événements non livrés sélectionnés.</translation>
    </message>
    <message>
        <source>Redo…</source>
        <translation>Renvoyer…</translation>
    </message>
    <message>
        <source>Sends the selected files through the actions again.</source>
        <translation>Renvoie les fichiers sélectionnés aux actions.</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Copier le chemin</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Plus récents</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Plus anciens</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>Aucun événement ne correspond.</translation>
    </message>
    <message>
        <source>No events yet. A file shows here once it is ready.</source>
        <translation>Aucun événement pour l’instant. Un fichier apparaît ici dès qu’il est prêt.</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Durée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (requis)</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>In the batch</source>
        <translation>Dans le lot</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>While the group listens, files are delivered as they come.</source>
        <translation>Tant que le groupe est à l’écoute, les fichiers sont livrés à mesure qu’ils arrivent.</translation>
    </message>
    <message>
        <source>Fetch now</source>
        <translation>Relever maintenant</translation>
    </message>
    <message>
        <source>For a group that is not listening: delivers what is there now, in order, and stops.</source>
        <translation>Pour un groupe qui n’est pas à l’écoute&#xa0;: livre dans l’ordre ce qui est présent, puis s’arrête.</translation>
    </message>
    <message>
        <source>Tries everything that failed again.</source>
        <translation>Relance tout ce qui a échoué.</translation>
    </message>
    <message>
        <source>Gives up everything that failed.</source>
        <translation>Abandonne tout ce qui a échoué.</translation>
    </message>
    <message>
        <source>Files go in batches, one topic after the other.</source>
        <translation>Les fichiers partent par lots, un sujet après l’autre.</translation>
    </message>
    <message>
        <source>Each file goes at once, in no set order.</source>
        <translation>Chaque fichier part aussitôt, sans ordre défini.</translation>
    </message>
    <message>
        <source>No batch has closed yet.</source>
        <translation>Aucun lot n’a encore été fermé.</translation>
    </message>
    <message>
        <source>This group makes no batches.</source>
        <translation>Ce groupe ne forme pas de lots.</translation>
    </message>
    <message>
        <source>Stop listening</source>
        <translation>Arrêter l’écoute</translation>
    </message>
    <message>
        <source>Start listening</source>
        <translation>Démarrer l’écoute</translation>
    </message>
    <message>
        <source>No batch is open. The next file opens one.</source>
        <translation>Aucun lot n’est ouvert. Le prochain fichier en ouvrira un.</translation>
    </message>
    <message>
        <source>The batch closes in %1</source>
        <translation>Le lot se ferme dans %1</translation>
    </message>
    <message>
        <source>The batch has been open for %1</source>
        <translation>Le lot est ouvert depuis %1</translation>
    </message>
    <message>
        <source>Closes this batch at once, whatever it waits for.</source>
        <translation>Ferme ce lot immédiatement, quoi qu’il attende.</translation>
    </message>
    <message>
        <source>In another process (%1)</source>
        <translation>Dans un autre processus (%1)</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>No file is waiting.</source>
        <translation>Aucun fichier n’est en attente.</translation>
    </message>
    <message>
        <source>Start the watch to see which files wait.</source>
        <translation>Démarrez la surveillance pour voir les fichiers en attente.</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>En attente (%1)</translation>
    </message>
    <message>
        <source>Watchpost tells you when a file is complete, and acts on it.</source>
        <translation>Watchpost vous prévient quand un fichier est complet, et le traite.</translation>
    </message>
    <message>
        <source>Or drop a folder on this window.</source>
        <translation>Ou déposez un dossier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Surveiller un dossier…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Essayer la démo</translation>
    </message>
    <message>
        <source>Why not this file?</source>
        <translation>Pourquoi pas ce fichier&#xa0;?</translation>
    </message>
    <message>
        <source>Any watch</source>
        <translation>Toute surveillance</translation>
    </message>
    <message>
        <source>A full path, or one below the watched folder</source>
        <translation>Un chemin complet, ou relatif au dossier surveillé</translation>
    </message>
    <message>
        <source>About Watchpost</source>
        <translation>À propos de Watchpost</translation>
    </message>
    <message>
        <source>Start all</source>
        <translation>Tout démarrer</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Tout arrêter</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>New watch…</source>
        <translation>Nouvelle surveillance…</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Nouveau groupe…</translation>
    </message>
    <message>
        <source>Import a Hop pipeline…</source>
        <translation>Importer un pipeline Hop…</translation>
    </message>
    <message>
        <source>Open the configuration file</source>
        <translation>Ouvrir le fichier de configuration</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Surveillance</translation>
    </message>
    <message>
        <source>Starts watching.</source>
        <translation>Démarre la surveillance.</translation>
    </message>
    <message>
        <source>Stops watching. What comes meanwhile is found at the next start.</source>
        <translation>Arrête la surveillance. Ce qui arrive entre-temps sera détecté au prochain démarrage.</translation>
    </message>
    <message>
        <source>Looks through the whole folder at once.</source>
        <translation>Parcourt immédiatement tout le dossier.</translation>
    </message>
    <message>
        <source>Explains where any file stands.</source>
        <translation>Explique où en est n’importe quel fichier.</translation>
    </message>
    <message>
        <source>Retry all failed events</source>
        <translation>Relancer tous les événements en échec</translation>
    </message>
    <message>
        <source>Discard all failed events…</source>
        <translation>Abandonner tous les événements en échec…</translation>
    </message>
    <message>
        <source>Maintenance…</source>
        <translation>Maintenance…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Tableau de bord</translation>
    </message>
    <message>
        <source>System colours</source>
        <translation>Couleurs du système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>This is a demo on sample files. Nothing that you do here is kept.</source>
        <translation>Ceci est une démo sur des fichiers d’exemple. Rien de ce que vous faites ici n’est conservé.</translation>
    </message>
    <message>
        <source>End the demo</source>
        <translation>Quitter la démo</translation>
    </message>
    <message>
        <source>Quit Watchpost?</source>
        <translation>Quitter Watchpost&#xa0;?</translation>
    </message>
    <message>
        <source>Stopping and saving…</source>
        <translation>Arrêt et enregistrement…</translation>
    </message>
    <message>
        <source>Watchpost goes on watching from the tray.</source>
        <translation>Watchpost continue de surveiller depuis la zone de notification.</translation>
    </message>
    <message>
        <source>%1: alert cleared</source>
        <translation>%1&#xa0;: fin d’alerte</translation>
    </message>
    <message>
        <source>Watching: %1 of %2. Alerts: %3.</source>
        <translation>En surveillance&#xa0;: %1 sur %2. Alertes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Ouvrir le fichier</translation>
    </message>
    <message>
        <source>Its watches stay, and each delivers on its own.</source>
        <translation>Ses surveillances sont conservées, et chacune livrera séparément.</translation>
    </message>
    <message>
        <source>It stops. Its files and its saved state stay.</source>
        <translation>Elle s’arrêtera. Ses fichiers et son état enregistré sont conservés.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>No program is set up to open %1. Open it in a text editor.</source>
        <translation>Aucun programme n’est configuré pour ouvrir %1. Ouvrez-le dans un éditeur de texte.</translation>
    </message>
    <message>
        <source>Uses this configuration file.</source>
        <translation>Utilise ce fichier de configuration.</translation>
    </message>
    <message>
        <source>Starts with the demo.</source>
        <translation>Démarre avec la démo.</translation>
    </message>
    <message>
        <source>Starts in the tray, where there is one.</source>
        <translation>Démarre dans la zone de notification, s’il y en a une.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>See watchpost --help.</source>
        <translation>Voir watchpost --help.</translation>
    </message>
    <message>
        <source>Commands such as &quot;run&quot; belong to watchpost-cli.</source>
        <translation>Les commandes comme «&#xa0;run&#xa0;» relèvent de watchpost-cli.</translation>
    </message>
    <message>
        <source>There is no display. Use watchpost-cli, which needs none.</source>
        <translation>Aucun affichage n’est disponible. Utilisez watchpost-cli, qui n’en a pas besoin.</translation>
    </message>
    <message>
        <source>This address is not encrypted. Start it with %1://.</source>
        <translation>Cette adresse n&apos;est pas chiffrée. Faites-la commencer par %1://.</translation>
    </message>
    <message>
        <source>Certificate authority:</source>
        <translation>Autorité de certification :</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified: %2. Check its name and dates; for a private authority, set ca_file.</source>
        <translation>Le certificat de %1 ne peut pas être vérifié : %2. Vérifiez son nom et ses dates ; pour une autorité privée, renseignez ca_file.</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>Fermer sans enregistrer vos modifications ?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Continuer à modifier</translation>
    </message>
    <message>
        <source>The ledger %1 was removed or replaced while in use. Bring it back, or restore a backup.</source>
        <translation>Le registre %1 a été supprimé ou remplacé en cours d&apos;utilisation. Remettez-le en place ou restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; is too costly to try on some names, and counts as not matching them. Make it simpler: [^_]* is cheaper than .* before a _.</source>
        <translation>Le motif « %1 » est trop coûteux pour certains noms, et compte alors comme sans correspondance. Simplifiez-le : avant un _, [^_]* coûte moins que .*.</translation>
    </message>
    <message>
        <source>The record of batches %1 is damaged, or from a newer release. Move it away: undelivered events then form new batches, whose before and after steps run anew.</source>
        <translation>L’historique des lots %1 est endommagé, ou vient d’une version plus récente. Déplacez-le : les événements non livrés forment alors de nouveaux lots, dont les étapes before et after sont rejouées.</translation>
    </message>
    <message>
        <source>PARALLEL has no batches, so required, before, after and on_failure do nothing.</source>
        <translation>PARALLEL n’a pas de lots : required, before, after et on_failure sont donc sans effet.</translation>
    </message>
    <message>
        <source>Write a path on the watch&apos;s own server, such as /done, and no URI.</source>
        <translation>Indiquez un chemin sur le serveur de la surveillance, comme /done, et non un URI.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is &quot;%2&quot;, which cannot be carried over. Check the setting that stands for it.</source>
        <translation>&lt;%1&gt; vaut « %2 », ce qui ne peut pas être repris. Vérifiez le réglage correspondant.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s watches were added, but not started. Give each its actions, then tick &quot;Start with the other watches&quot;.</source>
        <translation>Les surveillances du pipeline ont été ajoutées, sans être démarrées. Donnez à chacune ses actions, puis cochez « Démarrer avec les autres surveillances ».</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>The pipeline uses these variables. Give the values that Hop used.</source>
        <translation>Le pipeline utilise ces variables. Indiquez les valeurs qu’utilisait Hop.</translation>
    </message>
    <message>
        <source>What is unsaved in the open dialog is lost.</source>
        <translation>Ce qui n’est pas enregistré dans la boîte de dialogue ouverte sera perdu.</translation>
    </message>
    <message>
        <source>It was: %1</source>
        <translation>Il s’agissait de : %1</translation>
    </message>
    <message>
        <source>It has no subfolders.</source>
        <translation>Il n’a pas de sous-dossiers.</translation>
    </message>
    <message>
        <source>How long the listing of one folder may take. One that takes longer is incomplete.</source>
        <translation>Durée maximale du listage d’un dossier. Au-delà, la liste est incomplète.</translation>
    </message>
    <message>
        <source>How many logins its watches and steps may hold together. A server that admits fewer is used with fewer.</source>
        <translation>Nombre de sessions que ses surveillances et ses étapes peuvent tenir ensemble. Si le serveur en admet moins, on en utilise moins.</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Whether a local file waits while a program has it open for writing. With AUTO a new file waits for up to 10 minutes, and a change to a known file does not wait. With ALWAYS both wait, however long it takes.</source>
        <translation>Indique si un fichier local attend tant qu’un programme l’a ouvert en écriture. Avec AUTO, un nouveau fichier attend jusqu’à 10 minutes et la modification d’un fichier connu n’attend pas. Avec ALWAYS, les deux attendent aussi longtemps qu’il le faut.</translation>
    </message>
    <message>
        <source>A marker that must lie beside a file, such as {short_filename}.done, {stem}.ok or _SUCCESS. A marker that is named after its file releases it once. Markers give no events.</source>
        <translation>Un fichier témoin qui doit se trouver à côté du fichier, par exemple {short_filename}.done, {stem}.ok ou _SUCCESS. S’il porte le nom de son fichier, il ne le libère qu’une fois. Les fichiers témoins ne produisent aucun événement.</translation>
    </message>
    <message>
        <source>AFTER takes only a marker that is no older than its file. ANY also takes an older one; files that share it then go together, once none of them is still arriving.</source>
        <translation>AFTER n’accepte qu’un fichier témoin qui n’est pas plus ancien que son fichier. ANY en accepte aussi un plus ancien ; les fichiers qui le partagent partent alors ensemble, dès qu’aucun n’est plus en cours d’arrivée.</translation>
    </message>
    <message>
        <source>Raises an alert when a file has waited this long for anything but a batch or a pause. 0 never does.</source>
        <translation>Déclenche une alerte si un fichier attend depuis cette durée pour une autre raison qu’un lot ou une pause. Avec 0, jamais.</translation>
    </message>
    <message>
        <source>A new version of a file ends that file&apos;s failed event as SUPERSEDED, and is delivered in its place.</source>
        <translation>Une nouvelle version d’un fichier clôt son événement en échec comme SUPERSEDED et est livrée à sa place.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has waited for more than %2 (%3). %4</source>
        <translation>« %1 » attend depuis plus de %2 (%3). %4</translation>
    </message>
    <message>
        <source>Nothing was changed, because more has come since the question was asked. Look at it again.</source>
        <translation>Rien n’a été modifié, car d’autres éléments sont arrivés depuis la question. Examinez-les de nouveau.</translation>
    </message>
    <message>
        <source>The connection to its process was lost before the answer came. Check whether it was done before you try again.</source>
        <translation>La connexion à son processus a été perdue avant la réponse. Vérifiez si l’opération a eu lieu avant de réessayer.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Java reads &quot;%1&quot; in the pattern %2 differently from Watchpost, which would watch other files. Write the pattern without it, and import again.</source>
        <translation>Java lit «&#xa0;%1&#xa0;» dans le motif %2 autrement que Watchpost, qui surveillerait d’autres fichiers. Écrivez le motif sans cela, puis réimportez.</translation>
    </message>
    <message>
        <source>Its folder is on Hop&apos;s connection &quot;%1&quot;. Add a [[connection]] of that name, then run adopt to carry Hop&apos;s checkpoint over to it.</source>
        <translation>Son dossier se trouve sur la connexion Hop «&#xa0;%1&#xa0;». Ajoutez une [[connection]] de ce nom, puis lancez adopt pour y reporter le point de reprise de Hop.</translation>
    </message>
    <message>
        <source>Its folder is reached by %1. Add an rclone [[connection]] for that, name it in the watch with the path as its root, then run adopt to carry Hop&apos;s checkpoint over to it.</source>
        <translation>Son dossier est atteint par %1. Ajoutez pour cela une [[connection]] rclone, indiquez-la dans la surveillance avec le chemin comme racine, puis lancez adopt pour y reporter le point de reprise de Hop.</translation>
    </message>
    <message>
        <source>Warning: the steps of the group&apos;s unfinished batches still get the old paths. %1</source>
        <translation>Attention&#xa0;: les étapes des lots inachevés du groupe reçoivent encore les anciens chemins. %1</translation>
    </message>
    <message>
        <source>Files that arrived or changed, and have had no event yet: %1.</source>
        <translation>Fichiers arrivés ou modifiés qui n’ont pas encore eu d’événement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The state of &quot;%1&quot; cannot be copied (%2). No backup was written. Check its permissions, and the space in TMPDIR.</source>
        <translation>Impossible de copier l’état de «&#xa0;%1&#xa0;» (%2). Aucune sauvegarde n’a été écrite. Vérifiez ses droits et l’espace dans TMPDIR.</translation>
    </message>
    <message>
        <source>The backup of everything is in %1. Watches: %2. Groups: %3.</source>
        <translation>La sauvegarde complète se trouve dans %1. Surveillances&#xa0;: %2. Groupes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>These values look like secrets, and were left out of its configuration: %1.</source>
        <translation>Ces valeurs ressemblent à des secrets et ont été omises de sa configuration&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Warning: this state is damaged, and cannot be restored from this backup: %1. Keep an earlier backup.</source>
        <translation>Attention&#xa0;: cet état est endommagé et ne peut pas être restauré depuis cette sauvegarde&#xa0;: %1. Gardez une sauvegarde antérieure.</translation>
    </message>
    <message>
        <source>It is damaged, cut off or not an archive.</source>
        <translation>Le fichier est endommagé, tronqué ou n’est pas une archive.</translation>
    </message>
    <message>
        <source>It is a backup of one watch, not of everything. Restore it for that watch alone.</source>
        <translation>C’est la sauvegarde d’une seule surveillance, pas une sauvegarde complète. Restaurez-la pour cette seule surveillance.</translation>
    </message>
    <message>
        <source>It is not a backup of everything.</source>
        <translation>Ce n’est pas une sauvegarde complète.</translation>
    </message>
    <message>
        <source>It has the format version %1, which this release does not know. Update Watchpost.</source>
        <translation>Elle a la version de format %1, que cette version ne connaît pas. Mettez Watchpost à jour.</translation>
    </message>
    <message>
        <source>Its manifest is damaged.</source>
        <translation>Son manifeste est endommagé.</translation>
    </message>
    <message>
        <source>It is incomplete: %1 is missing.</source>
        <translation>Elle est incomplète&#xa0;: il manque %1.</translation>
    </message>
    <message>
        <source>The configuration cannot be unpacked (%1). Choose another place for it.</source>
        <translation>Impossible d’extraire la configuration (%1). Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>The backup&apos;s configuration is in %1</source>
        <translation>La configuration de la sauvegarde se trouve dans %1</translation>
    </message>
    <message>
        <source>%1 exists, and is never overwritten. Nothing was changed. Choose another name.</source>
        <translation>%1 existe et n’est jamais écrasé. Rien n’a été modifié. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>It seems to be of another installation: its watch of this ID is for %1, and the one here has events of its own for %2. To replace those, clear the watch first.</source>
        <translation>Elle semble venir d’une autre installation&#xa0;: sa surveillance de cet ID concerne %1, et celle d’ici a ses propres événements pour %2. Pour les remplacer, effacez d’abord l’historique de la surveillance.</translation>
    </message>
    <message>
        <source>It is of another installation: this configuration has the ID of none of its watches (%1).</source>
        <translation>Elle vient d’une autre installation&#xa0;: cette configuration n’a l’ID d’aucune de ses surveillances (%1).</translation>
    </message>
    <message>
        <source>Not restored, because this configuration lacks them: %1.</source>
        <translation>Non restaurés, car absents de cette configuration&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not restored, because they were damaged when the backup was made: %1.</source>
        <translation>Non restaurés, car endommagés au moment de la sauvegarde&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left as they are, because the backup has no state for them: %1.</source>
        <translation>Laissés tels quels, car la sauvegarde n’a pas d’état pour eux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Everything goes back to the backup of %1. Watches: %2. Groups: %3.</source>
        <translation>Tout revient à la sauvegarde du %1. Surveillances&#xa0;: %2. Groupes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Its record of batches is damaged.</source>
        <translation>Son relevé des lots est endommagé.</translation>
    </message>
    <message>
        <source>[%1] Its batches become the backup&apos;s.</source>
        <translation>[%1] Ses lots deviennent ceux de la sauvegarde.</translation>
    </message>
    <message>
        <source>Files delivered since then come again. The present state of each watch and group is first archived in its state folder.</source>
        <translation>Les fichiers livrés depuis reviendront. L’état actuel de chaque surveillance et groupe est d’abord archivé dans son dossier d’état.</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>Il n’y a rien à restaurer.</translation>
    </message>
    <message>
        <source>These have another root or other filters here, and start only once their history is kept for those (adopt --all): %1.</source>
        <translation>Celles-ci ont ici une autre racine ou d’autres filtres, et ne démarrent qu’une fois leur historique conservé pour ceux-ci (adopt --all)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The backup was restored. Watches: %1. Groups: %2.</source>
        <translation>La sauvegarde a été restaurée. Surveillances&#xa0;: %1. Groupes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It is too large: it would unpack to more than %1.</source>
        <translation>L’archive est trop grande&#xa0;: décompressée, elle dépasserait %1.</translation>
    </message>
    <message>
        <source>The saved history is already for this root and these filters.</source>
        <translation>L’historique enregistré concerne déjà cette racine et ces filtres.</translation>
    </message>
    <message>
        <source>This watch has never known a file, so it needs no adopting. Just start it.</source>
        <translation>Cette surveillance n’a jamais connu de fichier, il n’y a donc rien à reporter. Démarrez-la simplement.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The history was kept. Known files: %1.</source>
        <translation>L’historique a été conservé. Fichiers connus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The history is kept for %1, with the filters that the watch has now.</source>
        <translation>L’historique de %1 est conservé, avec les filtres actuels de la surveillance.</translation>
    </message>
    <message>
        <source>The history is carried over from %1 to %2.</source>
        <translation>L’historique est reporté de %1 vers %2.</translation>
    </message>
    <message>
        <source>Files that stay known: %1.</source>
        <translation>Fichiers qui restent connus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stays known: %1</source>
        <translation>Reste connu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Files that arrived meanwhile, and are processed: %1.</source>
        <translation>Fichiers arrivés entre-temps, qui sont traités&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Arrived meanwhile: %1</source>
        <translation>Arrivé entre-temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>Files that only the new settings cover, and that are processed: %1.</source>
        <translation>Fichiers que seuls les nouveaux réglages couvrent, et qui sont traités&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Newly covered: %1</source>
        <translation>Nouvellement couvert&#xa0;: %1</translation>
    </message>
    <message>
        <source>Files that only the new settings cover, and that are passed over: %1.</source>
        <translation>Fichiers que seuls les nouveaux réglages couvrent, et qui sont ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>Ignoré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Files that the new settings leave out, and that are forgotten with no event: %1.</source>
        <translation>Fichiers que les nouveaux réglages excluent, et qui sont oubliés sans événement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Forgotten: %1</source>
        <translation>Oublié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Known files that have changed, and come as MODIFIED: %1.</source>
        <translation>Fichiers connus qui ont changé, et arrivent comme MODIFIED&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Modifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Known files that differ only in their dates, and are taken as the same: %1.</source>
        <translation>Fichiers connus qui ne diffèrent que par leur date, et sont tenus pour identiques&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Other date: %1</source>
        <translation>Autre date&#xa0;: %1</translation>
    </message>
    <message>
        <source>Warning: known files that differ only in their dates: %1. They come as MODIFIED, unless you ignore the dates.</source>
        <translation>Attention&#xa0;: fichiers connus qui ne diffèrent que par leur date&#xa0;: %1. Ils arrivent comme MODIFIED, sauf si vous ignorez les dates.</translation>
    </message>
    <message>
        <source>Warning: known files that are missing there: %1. They count as deleted, unless they are back before the watch starts.</source>
        <translation>Attention&#xa0;: fichiers connus qui y manquent&#xa0;: %1. Ils comptent comme supprimés, sauf s’ils reviennent avant le démarrage de la surveillance.</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Manquant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Warning: folders that cannot be read: %1, such as %2. Their files that are not known come as CREATED once they can be read.</source>
        <translation>Attention&#xa0;: dossiers illisibles&#xa0;: %1, dont %2. Leurs fichiers inconnus arriveront comme CREATED dès qu’ils seront lisibles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the pattern %2</source>
        <translation>«&#xa0;%1&#xa0;» dans le motif %2</translation>
    </message>
    <message>
        <source>%1 exists and is not Hop&apos;s checkpoint of this watch. Choose another name.</source>
        <translation>%1 existe et n’est pas le point de reprise Hop de cette surveillance. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Hop takes one pattern of each kind. Set its syntax to REGEXP, include to &quot;%1&quot; and exclude to &quot;%2&quot;.</source>
        <translation>Hop prend un motif de chaque sorte. Réglez sa syntaxe sur REGEXP, l’inclusion sur «&#xa0;%1&#xa0;» et l’exclusion sur «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Undelivered events, which Hop will send: %1.</source>
        <translation>Événements non livrés, que Hop enverra&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Warning: undelivered events whose file was moved away: %1. Move the files back for Hop to send them.</source>
        <translation>Attention&#xa0;: événements non livrés dont le fichier a été déplacé&#xa0;: %1. Remettez les fichiers en place pour que Hop les envoie.</translation>
    </message>
    <message>
        <source>Warning: files left out because their name is not UTF-8 or their date is before 1970: %1.</source>
        <translation>Attention&#xa0;: fichiers omis, car leur nom n’est pas en UTF-8 ou leur date précède 1970&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Warning: Hop does not wait for markers, and sends those that match its filters as files.</source>
        <translation>Attention&#xa0;: Hop n’attend pas les marqueurs, et envoie comme des fichiers ceux qui répondent à ses filtres.</translation>
    </message>
    <message>
        <source>Hop cannot express %1, so it would watch other files. Change the watch to do without it, use adopt, and export again.</source>
        <translation>Hop ne peut pas exprimer %1, et surveillerait donc d’autres fichiers. Modifiez la surveillance pour vous en passer, utilisez adopt, puis réexportez.</translation>
    </message>
    <message>
        <source>The checkpoint for Hop cannot be written (%1). Choose another place for it.</source>
        <translation>Impossible d’écrire le point de reprise pour Hop (%1). Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>Warning: the watch is still running, so Hop will repeat what it delivers from now on.</source>
        <translation>Attention&#xa0;: la surveillance tourne encore, Hop répétera donc ce qu’elle livrera désormais.</translation>
    </message>
    <message>
        <source>It lacks the group &quot;%1&quot; and its other topics. To take those too, back up everything (backup --all).</source>
        <translation>Il lui manque le groupe «&#xa0;%1&#xa0;» et ses autres sujets. Pour les inclure, sauvegardez tout (backup --all).</translation>
    </message>
    <message>
        <source>%1 is not one of this watch&apos;s archives.</source>
        <translation>%1 n’est pas l’une des archives de cette surveillance.</translation>
    </message>
    <message>
        <source>An archive cannot be removed (%1). Check its permissions.</source>
        <translation>Impossible de supprimer une archive (%1). Vérifiez ses droits.</translation>
    </message>
    <message>
        <source>Archives removed: %1.</source>
        <translation>Archives supprimées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The change did not finish (%1). Fix that, and try again.</source>
        <translation>La modification n’a pas abouti (%1). Corrigez le problème, puis réessayez.</translation>
    </message>
    <message>
        <source>Matching files that a step moved away, and that are redone from where they lie: %1.</source>
        <translation>Fichiers correspondants qu’une étape a déplacés, et qui sont retraités là où ils sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Matching files that a step moved away: %1. They do not come again unless you redo them.</source>
        <translation>Fichiers correspondants qu’une étape a déplacés&#xa0;: %1. Ils ne reviennent que si vous les retraitez.</translation>
    </message>
    <message>
        <source>Moved away: %1</source>
        <translation>Déplacé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moved files that are redone when the watch runs: %1.</source>
        <translation>Fichiers déplacés qui seront retraités quand la surveillance tournera&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Warning: the backup was made for another root or other filters (%1). Before the watch can start, use adopt to keep that history, or change its settings to match.</source>
        <translation>Attention&#xa0;: la sauvegarde a été faite pour une autre racine ou d’autres filtres (%1). Pour que la surveillance démarre, utilisez adopt afin de conserver cet historique, ou ajustez ses réglages.</translation>
    </message>
    <message>
        <source>Use adopt to keep its history, or change the setting back. A new id, or clearing the saved history, starts over without it.</source>
        <translation>Utilisez adopt pour conserver son historique, ou rétablissez le réglage. Un nouvel id, ou l’effacement de l’historique, repart de zéro sans lui.</translation>
    </message>
    <message>
        <source>Undelivered events left for the next run: %1.</source>
        <translation>Événements non livrés laissés à la prochaine exécution&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is busy and admits no more logins: %2. Check what else is logged in to this account.</source>
        <translation>%1 est occupé et n’admet plus de session&#xa0;: %2. Vérifiez ce qui est déjà connecté à ce compte.</translation>
    </message>
    <message>
        <source>%1 rejected the login (%2). Fix it with &quot;rclone config&quot;.</source>
        <translation>%1 a refusé l’authentification (%2). Corrigez-la avec «&#xa0;rclone config&#xa0;».</translation>
    </message>
    <message>
        <source>The FTP server lists %1 entries, a length at which some servers cut a listing short</source>
        <translation>Le serveur FTP liste %1 entrées, une longueur à laquelle certains serveurs tronquent la liste</translation>
    </message>
    <message>
        <source>It exists, but the server refuses to list it</source>
        <translation>Il existe, mais le serveur refuse de le lister</translation>
    </message>
    <message>
        <source>rclone reported a move to %1, but the file is not there.</source>
        <translation>rclone a signalé un déplacement vers %1, mais le fichier n’y est pas.</translation>
    </message>
    <message>
        <source>Its listing did not end within %1 (listing_timeout_ms)</source>
        <translation>Son listage ne s’est pas terminé en %1 (listing_timeout_ms)</translation>
    </message>
    <message>
        <source>Labels, such as a partner&apos;s name, by which watches are chosen together.</source>
        <translation>Étiquettes, comme le nom d&apos;un partenaire, qui servent à choisir plusieurs surveillances ensemble.</translation>
    </message>
    <message>
        <source>Ready files are waiting, because maximum_undelivered (%1) is reached. Nothing is dropped. Fix the receiver, or retry or discard failed events.</source>
        <translation>Des fichiers prêts attendent, car maximum_undelivered (%1) est atteint. Rien n’est perdu. Rétablissez le destinataire, ou relancez ou abandonnez les événements en échec.</translation>
    </message>
    <message>
        <source>It waits for the marker &quot;%1&quot; (done_file), which is missing.</source>
        <translation>Il attend le fichier témoin « %1 » (done_file), qui est absent.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) is still being written.</source>
        <translation>Son fichier témoin « %1 » (done_file) est encore en cours d’écriture.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) is older than the file. Write the marker again, or set marker_order = &quot;ANY&quot; if the sender writes it first.</source>
        <translation>Son fichier témoin « %1 » (done_file) est plus ancien que lui. Réécrivez le fichier témoin, ou réglez marker_order = &quot;ANY&quot; si l’expéditeur l’écrit en premier.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) was used for an earlier file of this name. Write the marker again.</source>
        <translation>Son fichier témoin « %1 » (done_file) a servi pour un fichier précédent du même nom. Réécrivez le fichier témoin.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; (done_file) was used for an earlier file of this name, and is older than this one. Write the marker again.</source>
        <translation>Son fichier témoin « %1 » (done_file) a servi pour un fichier précédent du même nom et est plus ancien que celui-ci. Réécrivez le fichier témoin.</translation>
    </message>
    <message>
        <source>It goes together with the other files of the marker &quot;%1&quot; (done_file), once none of them is still arriving.</source>
        <translation>Il part avec les autres fichiers du fichier témoin « %1 » (done_file), dès qu’aucun n’est plus en cours d’arrivée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still open for writing after %2, and is reported as it is. To wait until it is closed, set wait_until_closed = &quot;ALWAYS&quot;.</source>
        <translation>« %1 » est toujours ouvert en écriture après %2 et est signalé tel quel. Pour attendre sa fermeture, réglez wait_until_closed = &quot;ALWAYS&quot;.</translation>
    </message>
    <message>
        <source>A program has it open for writing. It will come when it has been closed (wait_until_closed).</source>
        <translation>Un programme l’a ouvert en écriture. Il viendra une fois fermé (wait_until_closed).</translation>
    </message>
    <message>
        <source>It waits for another %1 at most.</source>
        <translation>Il attend encore %1 au plus.</translation>
    </message>
    <message>
        <source>The batch %1 of the group %2 has failed, and waits until the group&apos;s step is retried or discarded (--group). It failed in %3</source>
        <translation>Le lot %1 du groupe %2 a échoué et attend que l’étape du groupe soit relancée ou abandonnée (--group). Il a échoué dans %3</translation>
    </message>
    <message>
        <source>The batch waits for &quot;%1&quot;, which is still arriving in the topic %2.</source>
        <translation>Le lot attend « %1 », qui est encore en cours d’arrivée dans le sujet %2.</translation>
    </message>
    <message>
        <source>The command changes the file in place, as OCR does. That change belongs to the event, and gives no other.</source>
        <translation>La commande modifie le fichier sur place, comme le fait l’OCR. Cette modification appartient à l’événement et n’en produit pas d’autre.</translation>
    </message>
    <message>
        <source>This step is not about one file. Remove this key.</source>
        <translation>Cette étape ne porte pas sur un seul fichier. Supprimez cette clé.</translation>
    </message>
    <message>
        <source>%1 is no longer mounted, and a move from there is half done. Mount it again.</source>
        <translation>%1 n’est plus monté, et un déplacement depuis cet endroit est à moitié fait. Montez-le de nouveau.</translation>
    </message>
    <message>
        <source>Until then the file is kept as %1.</source>
        <translation>D’ici là, le fichier est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>The file was gone when it was to be moved, so somebody else has taken it.</source>
        <translation>Le fichier avait disparu au moment de le déplacer&#xa0;: quelqu’un d’autre l’a pris.</translation>
    </message>
    <message>
        <source>The step failed: %1. Fix that, then retry.</source>
        <translation>L’étape a échoué&#xa0;: %1. Corrigez le problème, puis relancez.</translation>
    </message>
    <message>
        <source>The file has changed during step %1, %2 times in a row. If that command changes it on purpose, set edits_file = true on the step, then retry.</source>
        <translation>Le fichier a changé pendant l’étape %1, %2 fois de suite. Si cette commande le modifie exprès, mettez edits_file = true sur l’étape, puis relancez.</translation>
    </message>
    <message>
        <source>A newer version of the file has come since.</source>
        <translation>Une version plus récente du fichier est arrivée depuis.</translation>
    </message>
    <message>
        <source>A newer version of the file has come since, and has the event %1.</source>
        <translation>Une version plus récente du fichier est arrivée depuis, avec l’événement %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: the event %2 is superseded. %3</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: l’événement %2 est remplacé. %3</translation>
    </message>
    <message>
        <source>The move of &quot;%1&quot; is half done, and is undone at the next start: %2</source>
        <translation>Le déplacement de «&#xa0;%1&#xa0;» est à moitié fait et sera annulé au prochain démarrage&#xa0;: %2</translation>
    </message>
    <message>
        <source>An earlier step has taken the file, so there was nothing to move.</source>
        <translation>Une étape précédente a pris le fichier&#xa0;; il n’y avait donc rien à déplacer.</translation>
    </message>
    <message>
        <source>It was not moved to failed_dir, because it is being changed.</source>
        <translation>Il n’a pas été déplacé vers failed_dir, car il est en cours de modification.</translation>
    </message>
    <message>
        <source>The step failed.</source>
        <translation>L’étape a échoué.</translation>
    </message>
    <message>
        <source>Gave up on &quot;%1&quot; (event %2): %3</source>
        <translation>Échec définitif pour «&#xa0;%1&#xa0;» (événement %2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>The step to %1 has not answered for over %2 (timeout_ms), and cannot be ended. Check that disk or share; nothing is lost.</source>
        <translation>L’étape vers %1 ne répond pas depuis plus de %2 (timeout_ms) et ne peut pas être arrêtée. Vérifiez ce disque ou ce partage&#xa0;; rien n’est perdu.</translation>
    </message>
    <message>
        <source>%1 is no longer mounted, so nothing is written there. Mount it again, or use retry to accept it as it is.</source>
        <translation>%1 n’est plus monté&#xa0;; rien n’y est donc écrit. Montez-le de nouveau, ou utilisez retry pour l’accepter tel quel.</translation>
    </message>
    <message>
        <source>A program has it open for writing, so its next step waits until it is closed.</source>
        <translation>Un programme l’a ouvert en écriture&#xa0;; son étape suivante attend donc qu’il soit fermé.</translation>
    </message>
    <message>
        <source>It is not there, so its next step waits until it is back or is known to be deleted. Check that its folder is mounted.</source>
        <translation>Il n’est pas là&#xa0;; son étape suivante attend donc qu’il revienne ou que sa suppression soit confirmée. Vérifiez que son dossier est monté.</translation>
    </message>
    <message>
        <source>It has changed since its event, so its next step waits until it is ready again.</source>
        <translation>Il a changé depuis son événement&#xa0;; son étape suivante attend donc qu’il soit de nouveau prêt.</translation>
    </message>
    <message>
        <source>Its %1 event ended early. %2</source>
        <translation>Son événement %1 s’est terminé prématurément. %2</translation>
    </message>
    <message>
        <source>The file is being changed. Try again when it is complete.</source>
        <translation>Le fichier est en cours de modification. Réessayez quand il sera complet.</translation>
    </message>
    <message>
        <source>sudo by %1</source>
        <translation>sudo par %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>depuis %1</translation>
    </message>
    <message>
        <source>%1 asks for a scan: %2</source>
        <translation>%1 demande une analyse : %2</translation>
    </message>
    <message>
        <source>Its %1 event was delivered at %2.</source>
        <translation>Son événement %1 a été livré le %2.</translation>
    </message>
    <message>
        <source>Its %1 event of %2 was delivered.</source>
        <translation>Son événement %1 du %2 a été livré.</translation>
    </message>
    <message>
        <source>Use redo to send the file again.</source>
        <translation>Utilisez redo pour renvoyer le fichier.</translation>
    </message>
    <message>
        <source>Something has since moved or removed it; it was found gone at %1.</source>
        <translation>Depuis, il a été déplacé ou supprimé ; son absence a été constatée le %1.</translation>
    </message>
    <message>
        <source>Something has since moved or removed it.</source>
        <translation>Depuis, il a été déplacé ou supprimé.</translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust for TLS. A webhook trusts only these; NATS trusts the system&apos;s too.</source>
        <translation>Un fichier PEM des autorités de confiance pour TLS. Un webhook ne se fie qu’à elles&#xa0;; NATS aussi à celles du système.</translation>
    </message>
    <message>
        <source>%1 rejected the login: the password or token is wrong. Check secret.</source>
        <translation>%1 a refusé l’authentification&#xa0;: le mot de passe ou le jeton est incorrect. Vérifiez secret.</translation>
    </message>
    <message>
        <source>No stream at %1 acknowledged the event. Check that one takes its subject.</source>
        <translation>Aucun flux de %1 n’a acquitté l’événement. Vérifiez qu’un flux accepte son sujet.</translation>
    </message>
    <message>
        <source>Known files are missing from a listing that may be cut: %1, such as &quot;%2&quot;. %3. Their deletion is held until a listing of another length shows it, or you approve it.</source>
        <translation>Des fichiers connus manquent dans une liste peut-être tronquée&#xa0;: %1, dont «&#xa0;%2&#xa0;». %3. Leur suppression est retenue jusqu’à ce qu’une liste d’une autre longueur la montre, ou que vous l’approuviez.</translation>
    </message>
    <message>
        <source>The times of %1 files moved by %2 while their sizes stayed the same. That is taken for a change of the server&apos;s time zone, and gives no events.</source>
        <translation>Les heures de %1 fichiers se sont décalées de %2 sans changement de taille. C’est tenu pour un changement de fuseau horaire du serveur, et ne donne aucun événement.</translation>
    </message>
    <message>
        <source>The path &quot;%1…&quot; is too long. A path may have 4096 bytes and 1024 components.</source>
        <translation>Le chemin « %1… » est trop long. Un chemin peut avoir 4096 octets et 1024 composants.</translation>
    </message>
    <message>
        <source>%1 does not answer, so it was not checked. Check the mount that holds it.</source>
        <translation>%1 ne répond pas et n’a donc pas été vérifié. Vérifiez le montage qui le contient.</translation>
    </message>
    <message>
        <source>That is too much for one request. Stop its process, and ask again.</source>
        <translation>C’est trop pour une seule requête. Arrêtez son processus et recommencez.</translation>
    </message>
    <message>
        <source>No further thread can be started. Raise the limit on tasks (ulimit -u, TasksMax) or on address space (ulimit -v, LimitAS), or run fewer watches in one process.</source>
        <translation>Aucun autre fil d’exécution ne peut être lancé. Augmentez la limite de tâches (ulimit -u, TasksMax) ou d’espace d’adressage (ulimit -v, LimitAS), ou exécutez moins de surveillances par processus.</translation>
    </message>
    <message>
        <source>The saved state cannot be opened: %1. Raise that limit.</source>
        <translation>L’état enregistré ne peut pas être ouvert : %1. Augmentez cette limite.</translation>
    </message>
    <message>
        <source>The state folder %1 does not answer. Check the mount that holds it.</source>
        <translation>Le dossier d’état %1 ne répond pas. Vérifiez le montage qui le contient.</translation>
    </message>
    <message>
        <source>%1 alerts wait for one step, so the oldest are being dropped. Check its receiver. The log has them all.</source>
        <translation>%1 alertes attendent une étape, les plus anciennes sont donc abandonnées. Vérifiez son destinataire. Le journal les contient toutes.</translation>
    </message>
    <message>
        <source>Alerts that were dropped: %1.</source>
        <translation>Alertes abandonnées : %1.</translation>
    </message>
    <message>
        <source>In this order: stop, adopt, reload, start.</source>
        <translation>Dans cet ordre : stop, adopt, reload, start.</translation>
    </message>
    <message>
        <source>The limit of %1 open files leaves no room to run it. Raise that limit (ulimit -n, LimitNOFILE) to at least %2.</source>
        <translation>La limite de %1 fichiers ouverts ne permet pas de l’exécuter. Portez-la (ulimit -n, LimitNOFILE) à au moins %2.</translation>
    </message>
    <message>
        <source>Other processes cannot reach it: %1.</source>
        <translation>Les autres processus ne peuvent pas l’atteindre : %1.</translation>
    </message>
    <message>
        <source>Not reloaded; the watches go on as they were.</source>
        <translation>Pas de rechargement ; les surveillances continuent comme avant.</translation>
    </message>
    <message>
        <source>Read the configuration again.</source>
        <translation>La configuration a été relue.</translation>
    </message>
    <message>
        <source>The window cannot find this service: %1. Set state_dir in [defaults] to a folder that it may write.</source>
        <translation>La fenêtre ne peut pas trouver ce service : %1. Réglez state_dir dans [defaults] sur un dossier où il peut écrire.</translation>
    </message>
    <message>
        <source>It has not stopped in time, and is left as it is. Nothing that it recorded is lost. Check whether one of its folders is on a mount that hangs.</source>
        <translation>Elle ne s’est pas arrêtée à temps et reste en l’état. Rien de ce qu’elle a enregistré n’est perdu. Vérifiez si l’un de ses dossiers est sur un montage bloqué.</translation>
    </message>
    <message>
        <source>No watch has the tag &quot;%1&quot;.</source>
        <translation>Aucune surveillance n’a l’étiquette « %1 ».</translation>
    </message>
    <message>
        <source>None of these has one of the tags, so this step never runs. Remove one of the two keys.</source>
        <translation>Aucune n’a l’une des étiquettes, donc cette étape ne s’exécute jamais. Retirez l’une des deux clés.</translation>
    </message>
    <message>
        <source>Say when the files are due: set by, such as &quot;07:30&quot;, or every, such as &quot;1h&quot;.</source>
        <translation>Indiquez quand les fichiers sont attendus : avec by, comme &quot;07:30&quot;, ou every, comme &quot;1h&quot;.</translation>
    </message>
    <message>
        <source>This goes with every, not with by. Remove it.</source>
        <translation>Ceci va avec every, pas avec by. Retirez-le.</translation>
    </message>
    <message>
        <source>A deadline has either by or every. Remove one of them.</source>
        <translation>Une échéance a soit by, soit every. Retirez l’un des deux.</translation>
    </message>
    <message>
        <source>A period lasts from a second to a day. Write it like &quot;15m&quot; or &quot;1h&quot;.</source>
        <translation>Une période dure d’une seconde à un jour. Écrivez-la comme &quot;15m&quot; ou &quot;1h&quot;.</translation>
    </message>
    <message>
        <source>Periods are counted from midnight, and none of them fits between from and until. Shorten the period, or widen those.</source>
        <translation>Les périodes sont comptées depuis minuit, et aucune ne tient entre from et until. Raccourcissez la période ou élargissez ces bornes.</translation>
    </message>
    <message>
        <source>There is no day 0. The first is 1, and the last is -1.</source>
        <translation>Il n’y a pas de jour 0. Le premier est 1 et le dernier -1.</translation>
    </message>
    <message>
        <source>It only changes how day_of_month counts. To leave out weekends, set days.</source>
        <translation>Ceci ne change que le décompte de day_of_month. Pour omettre les week-ends, définissez days.</translation>
    </message>
    <message>
        <source>Weekends count too, since days is not set. Set it to the working days.</source>
        <translation>Les week-ends comptent aussi, car days n’est pas défini. Indiquez-y les jours ouvrés.</translation>
    </message>
    <message>
        <source>No month has that many business days. Choose a lower number, or -1.</source>
        <translation>Aucun mois n’a autant de jours ouvrés. Choisissez un nombre plus petit, ou -1.</translation>
    </message>
    <message>
        <source>The dates that a pattern can hold are written like {due:%Y%m%d} and {previous_business_day:%Y%m%d}.</source>
        <translation>Les dates d’un motif s’écrivent comme {due:%Y%m%d} et {previous_business_day:%Y%m%d}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a span of time. Write it like &quot;02:00-03:00&quot; or &quot;SAT 22:00-SUN 06:00&quot;.</source>
        <translation>« %1 » n’est pas une plage horaire. Écrivez-la comme &quot;02:00-03:00&quot; ou &quot;SAT 22:00-SUN 06:00&quot;.</translation>
    </message>
    <message>
        <source>Line %1 of %2, &quot;%3&quot;, has no valid date. Write it like 2026-12-25.</source>
        <translation>La ligne %1 de %2, « %3 », n’a pas de date valide. Écrivez-la comme 2026-12-25.</translation>
    </message>
    <message>
        <source>It is not a text file. Save it as CSV or iCalendar.</source>
        <translation>Ce n’est pas un fichier texte. Enregistrez-le en CSV ou iCalendar.</translation>
    </message>
    <message>
        <source>Line %1 of %2, &quot;%3&quot;, is ambiguous: the file does not show whether the day or the month comes first. Write it like 2026-12-25.</source>
        <translation>La ligne %1 de %2, « %3 », est ambiguë : le fichier ne montre pas si le jour ou le mois vient en premier. Écrivez-la comme 2026-12-25.</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; is not a whole day with a valid date. Make it an all-day event, or remove it.</source>
        <translation>L’événement « %1 » n’est pas une journée entière avec une date valide. Étendez-le à la journée ou retirez-le.</translation>
    </message>
    <message>
        <source>Its events cover more than %1 days. Export only the holidays.</source>
        <translation>Ses événements couvrent plus de %1 jours. N’exportez que les jours fériés.</translation>
    </message>
    <message>
        <source>It is not a complete iCalendar file. Export it again.</source>
        <translation>Ce n’est pas un fichier iCalendar complet. Exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>A login needs both user and secret. Set both, or neither.</source>
        <translation>Une authentification demande user et secret. Définissez les deux, ou aucun.</translation>
    </message>
    <message>
        <source>With NONE, the password is sent in the clear. Choose STARTTLS or TLS.</source>
        <translation>Avec NONE, le mot de passe est envoyé en clair. Choisissez STARTTLS ou TLS.</translation>
    </message>
    <message>
        <source>With NONE, nothing is encrypted. Choose STARTTLS or TLS, or remove this key.</source>
        <translation>Avec NONE, rien n’est chiffré. Choisissez STARTTLS ou TLS, ou retirez cette clé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses this connection. Change or remove that first.</source>
        <translation>« %1 » utilise cette connexion. Modifiez-le ou retirez-le d’abord.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one e-mail address. Write it like operations@example.com.</source>
        <translation>« %1 » n’est pas une adresse e-mail unique. Écrivez-la comme operations@example.com.</translation>
    </message>
    <message>
        <source>The time zone of its pauses and deadlines, such as Europe/Berlin. By default, the system&apos;s.</source>
        <translation>Le fuseau horaire de ses pauses et échéances, comme Europe/Berlin. Par défaut, celui du système.</translation>
    </message>
    <message>
        <source>Times at which no step starts, such as 02:00-03:00 or SAT 22:00-SUN 06:00. Files are still recorded.</source>
        <translation>Plages où aucune étape ne démarre, comme 02:00-03:00 ou SAT 22:00-SUN 06:00. Les fichiers sont toujours enregistrés.</translation>
    </message>
    <message>
        <source>How long the step may take: by default 10 minutes, 30 seconds for webhook and nats, or a minute for a mail with no attachment.</source>
        <translation>Durée maximale de l’étape : par défaut 10 minutes, 30 secondes pour webhook et nats, ou une minute pour un e-mail sans pièce jointe.</translation>
    </message>
    <message>
        <source>JSON to send in place of the usual. Each {field} in it is filled in and escaped.</source>
        <translation>JSON à envoyer à la place de l’habituel. Chaque {field} y est rempli et échappé.</translation>
    </message>
    <message>
        <source>The addresses that get the mail.</source>
        <translation>Les adresses qui reçoivent l’e-mail.</translation>
    </message>
    <message>
        <source>The mail&apos;s subject, or the NATS subject to publish to. NATS needs one, and a JetStream stream that covers it.</source>
        <translation>L’objet de l’e-mail, ou le sujet NATS où publier. NATS en exige un, ainsi qu’un flux JetStream qui le couvre.</translation>
    </message>
    <message>
        <source>Attaches the file, if it has at most 20 MiB.</source>
        <translation>Joint le fichier s’il fait au plus 20 Mio.</translation>
    </message>
    <message>
        <source>In place of by: a period such as 1h or 15m, counted from midnight. Each period needs its own files.</source>
        <translation>À la place de by : une période comme 1h ou 15m, comptée depuis minuit. Chaque période demande ses propres fichiers.</translation>
    </message>
    <message>
        <source>When the count starts, or the first period. By default at midnight. A time later than by or until is on the day before.</source>
        <translation>Début du décompte, ou de la première période. Par défaut à minuit. Une heure postérieure à by ou until est la veille.</translation>
    </message>
    <message>
        <source>With every: when the last period ends. By default at midnight.</source>
        <translation>Avec every : fin de la dernière période. Par défaut à minuit.</translation>
    </message>
    <message>
        <source>With every: how long after the end of a period its files are still on time.</source>
        <translation>Avec every : combien de temps après la fin d’une période ses fichiers sont encore à l’heure.</translation>
    </message>
    <message>
        <source>The days of the month on which they are due. -1 is the last day.</source>
        <translation>Les jours du mois où ils sont attendus. -1 est le dernier jour.</translation>
    </message>
    <message>
        <source>Makes day_of_month count only the days that days and the holidays allow.</source>
        <translation>Fait que day_of_month ne compte que les jours permis par days et les jours fériés.</translation>
    </message>
    <message>
        <source>The time zone, such as Europe/Berlin. By default, the watch&apos;s.</source>
        <translation>Le fuseau horaire, comme Europe/Berlin. Par défaut, celui de la surveillance.</translation>
    </message>
    <message>
        <source>The days on which nothing is due: an iCalendar file, or a list with a date such as 2026-12-25 in each row.</source>
        <translation>Les jours où rien n’est attendu : un fichier iCalendar, ou une liste avec une date comme 2026-12-25 par ligne.</translation>
    </message>
    <message>
        <source>Counts only files whose name matches, in the watch&apos;s pattern syntax. {due:%Y%m%d} stands for the due day, and {previous_business_day:%Y%m%d} for the one before it.</source>
        <translation>Ne compte que les fichiers dont le nom correspond, dans la syntaxe de la surveillance. {due:%Y%m%d} est le jour d’échéance et {previous_business_day:%Y%m%d} le jour ouvré précédent.</translation>
    </message>
    <message>
        <source>How many files are due.</source>
        <translation>Combien de fichiers sont attendus.</translation>
    </message>
    <message>
        <source>Raises DUE_SOON this long before the deadline, if files are still missing.</source>
        <translation>Déclenche DUE_SOON ce temps avant l’échéance, s’il manque encore des fichiers.</translation>
    </message>
    <message>
        <source>Only the alerts of these watches and groups. Empty means all.</source>
        <translation>Seulement les alertes de ces surveillances et groupes. Vide signifie toutes.</translation>
    </message>
    <message>
        <source>Only the alerts of watches with one of these tags. Empty means all.</source>
        <translation>Seulement les alertes des surveillances ayant l’une de ces étiquettes. Vide signifie toutes.</translation>
    </message>
    <message>
        <source>Only these kinds of alert. Empty means all.</source>
        <translation>Seulement ces types d’alerte. Vide signifie tous.</translation>
    </message>
    <message>
        <source>Repeats an open alert this often until it is acknowledged, and tells of further failed files.</source>
        <translation>Répète une alerte ouverte à cet intervalle jusqu’à son acquittement, et signale les autres fichiers en échec.</translation>
    </message>
    <message>
        <source>The address of an outside monitor. It is called while every enabled watch is watching.</source>
        <translation>L’adresse d’un moniteur externe. Elle est appelée tant que chaque surveillance activée fonctionne.</translation>
    </message>
    <message>
        <source>The time between two calls.</source>
        <translation>Le délai entre deux appels.</translation>
    </message>
    <message>
        <source>The name by which watches and steps refer to this connection.</source>
        <translation>Le nom par lequel surveillances et étapes désignent cette connexion.</translation>
    </message>
    <message>
        <source>SFTP is built in. The installed rclone brings S3, FTP, SMB, WebDAV, Azure and Google storage. SMTP sends mail.</source>
        <translation>SFTP est intégré. Le rclone installé apporte S3, FTP, SMB, WebDAV, Azure et Google Storage. SMTP envoie des e-mails.</translation>
    </message>
    <message>
        <source>The server&apos;s port: by default 22 for SFTP, and 587 for mail. Mail with TLS mostly needs 465.</source>
        <translation>Le port du serveur : par défaut 22 pour SFTP et 587 pour l’e-mail. Avec TLS, il faut en général 465.</translation>
    </message>
    <message>
        <source>The account on the server. With none, SFTP uses your own user name, and mail is sent without a login.</source>
        <translation>Le compte sur le serveur. Sans lui, SFTP utilise votre nom d’utilisateur et l’e-mail part sans authentification.</translation>
    </message>
    <message>
        <source>The address that mail is sent from.</source>
        <translation>L’adresse d’expédition des e-mails.</translation>
    </message>
    <message>
        <source>With STARTTLS, a server that does not offer it gets nothing. TLS encrypts from the start. NONE sends everything in the clear.</source>
        <translation>Avec STARTTLS, un serveur qui ne le propose pas ne reçoit rien. TLS chiffre dès le début. NONE envoie tout en clair.</translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust for TLS, in place of the system&apos;s.</source>
        <translation>Un fichier PEM des autorités de confiance pour TLS, à la place de celles du système.</translation>
    </message>
    <message>
        <source>This step is not about one file. Choose command, webhook or email.</source>
        <translation>Cette étape ne porte pas sur un seul fichier. Choisissez command, webhook ou email.</translation>
    </message>
    <message>
        <source>This is not a mail server. Name a [[connection]] of type &quot;smtp&quot;.</source>
        <translation>Ce n’est pas un serveur de messagerie. Indiquez une [[connection]] de type &quot;smtp&quot;.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1. Write it like {&quot;text&quot;: &quot;{watch}&quot;}, with each field inside double quotes.</source>
        <translation>Ce n’est pas du JSON valide : %1. Écrivez-le comme {&quot;text&quot;: &quot;{watch}&quot;}, chaque champ entre guillemets doubles.</translation>
    </message>
    <message>
        <source>A mail server has no folders. Name a connection of another type.</source>
        <translation>Un serveur de messagerie n’a pas de dossiers. Indiquez une connexion d’un autre type.</translation>
    </message>
    <message>
        <source>The file is larger than the 20 MiB that can be attached. Turn attach off, or discard this event.</source>
        <translation>Le fichier dépasse les 20 Mio pouvant être joints. Désactivez attach ou abandonnez cet événement.</translation>
    </message>
    <message>
        <source>%1 does not offer STARTTLS, so nothing was sent to it. Check the port and security.</source>
        <translation>%1 ne propose pas STARTTLS, rien ne lui a donc été envoyé. Vérifiez port et security.</translation>
    </message>
    <message>
        <source>%1 rejected the login. Check user and secret.</source>
        <translation>%1 a refusé l’authentification. Vérifiez user et secret.</translation>
    </message>
    <message>
        <source>%1 refused the mail with code %2. Check from and recipients.</source>
        <translation>%1 a refusé l’e-mail avec le code %2. Vérifiez from et recipients.</translation>
    </message>
    <message>
        <source>%1 takes no mail for now (code %2). Check the mail server.</source>
        <translation>%1 n’accepte pas d’e-mail pour l’instant (code %2). Vérifiez le serveur de messagerie.</translation>
    </message>
    <message>
        <source>Watch: %1
Alert: %2
Since: %3
Machine: %4</source>
        <translation>Surveillance : %1
Alerte : %2
Depuis : %3
Machine : %4</translation>
    </message>
    <message>
        <source>%1: over: %2</source>
        <translation>%1 : terminé : %2</translation>
    </message>
    <message>
        <source>This ended at %1. Nothing needs to be done.

It said: %2</source>
        <translation>Ceci a pris fin le %1. Il n’y a rien à faire.

Le message était : %2</translation>
    </message>
    <message>
        <source>%1: still open: %2</source>
        <translation>%1 : toujours en cours : %2</translation>
    </message>
    <message>
        <source>To stop these reminders, acknowledge the alert in the window, or with &quot;watchpost-cli acknowledge&quot;.</source>
        <translation>Pour arrêter ces rappels, acquittez l’alerte dans la fenêtre ou avec &quot;watchpost-cli acknowledge&quot;.</translation>
    </message>
    <message>
        <source>A batch begins</source>
        <translation>Un lot commence</translation>
    </message>
    <message>
        <source>A batch is delivered</source>
        <translation>Un lot est livré</translation>
    </message>
    <message>
        <source>A batch has failed</source>
        <translation>Un lot a échoué</translation>
    </message>
    <message>
        <source>Group: %1
Batch: %2
Machine: %3</source>
        <translation>Groupe : %1
Lot : %2
Machine : %3</translation>
    </message>
    <message>
        <source>%1 was deleted</source>
        <translation>%1 a été supprimé</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 a changé</translation>
    </message>
    <message>
        <source>%1 has arrived</source>
        <translation>%1 est arrivé</translation>
    </message>
    <message>
        <source>Watch: %1
File: %2
Size: %3
Seen: %4
Machine: %5</source>
        <translation>Surveillance : %1
Fichier : %2
Taille : %3
Vu : %4
Machine : %5</translation>
    </message>
    <message>
        <source>Files are late</source>
        <translation>Des fichiers sont en retard</translation>
    </message>
    <message>
        <source>Too many files are undelivered</source>
        <translation>Trop de fichiers ne sont pas livrés</translation>
    </message>
    <message>
        <source>The folder cannot be reached</source>
        <translation>Le dossier est inaccessible</translation>
    </message>
    <message>
        <source>The watch has failed</source>
        <translation>La surveillance a échoué</translation>
    </message>
    <message>
        <source>Changes are noticed more slowly</source>
        <translation>Les changements sont détectés plus lentement</translation>
    </message>
    <message>
        <source>Some files cannot be read</source>
        <translation>Certains fichiers sont illisibles</translation>
    </message>
    <message>
        <source>Deletions wait for approval</source>
        <translation>Des suppressions attendent une approbation</translation>
    </message>
    <message>
        <source>A delivery has failed</source>
        <translation>Une livraison a échoué</translation>
    </message>
    <message>
        <source>The receiver is down</source>
        <translation>Le destinataire est en panne</translation>
    </message>
    <message>
        <source>A batch is waiting</source>
        <translation>Un lot est en attente</translation>
    </message>
    <message>
        <source>No files are arriving</source>
        <translation>Aucun fichier n’arrive</translation>
    </message>
    <message>
        <source>A file is dated in the future</source>
        <translation>Un fichier est daté dans le futur</translation>
    </message>
    <message>
        <source>An operation is slow</source>
        <translation>Une opération est lente</translation>
    </message>
    <message>
        <source>A file has waited too long</source>
        <translation>Un fichier attend depuis trop longtemps</translation>
    </message>
    <message>
        <source>Files are due soon</source>
        <translation>Des fichiers sont bientôt attendus</translation>
    </message>
    <message>
        <source>Something needs attention</source>
        <translation>Quelque chose demande votre attention</translation>
    </message>
    <message>
        <source>The state folder %1 of &quot;%2&quot; is inside this watched folder. Its databases are passed over, but its other files give events. Move it, or add it to exclude_folders.</source>
        <translation>Le dossier d’état %1 de «&#xa0;%2&#xa0;» se trouve dans ce dossier surveillé. Ses bases de données sont ignorées, mais ses autres fichiers donnent des événements. Déplacez-le, ou ajoutez-le à exclude_folders.</translation>
    </message>
    <message>
        <source>It is the database of another watch or group, which would lose its locks if it were opened.</source>
        <translation>C’est la base de données d’une autre surveillance ou d’un groupe, qui perdrait ses verrous si on l’ouvrait.</translation>
    </message>
    <message>
        <source>It is a sidecar (sidecars), so it gives no event, and travels with its file.</source>
        <translation>C’est un fichier compagnon (sidecars)&#xa0;: il ne produit pas d’événement et suit son fichier.</translation>
    </message>
    <message>
        <source>A regular expression that is searched in the path below the root. Each named capture, such as (?&lt;day&gt;\d{8}), becomes a field for the steps.</source>
        <translation>Une expression régulière recherchée dans le chemin sous la racine. Chaque capture nommée, comme (?&lt;day&gt;\d{8}), devient un champ pour les étapes.</translation>
    </message>
    <message>
        <source>Companion files, such as {short_filename}.sha256. They give no events, and are downloaded, moved and deleted with their file.</source>
        <translation>Des fichiers compagnons, comme {short_filename}.sha256. Ils ne produisent pas d’événements et sont téléchargés, déplacés et supprimés avec leur fichier.</translation>
    </message>
    <message>
        <source>Removes the folders that a move or a deletion of this watch has emptied, never the root.</source>
        <translation>Supprime les dossiers qu’un déplacement ou une suppression de cette surveillance a vidés, jamais la racine.</translation>
    </message>
    <message>
        <source>The events that it runs for. By default all, but a step that needs the file skips DELETED.</source>
        <translation>Les événements pour lesquels elle s’exécute. Par défaut tous, mais une étape qui a besoin du fichier ignore DELETED.</translation>
    </message>
    <message>
        <source>The step runs only for files whose name matches one of these patterns.</source>
        <translation>L’étape ne s’exécute que pour les fichiers dont le nom correspond à l’un de ces motifs.</translation>
    </message>
    <message>
        <source>The step does not run for files whose name matches one of these patterns.</source>
        <translation>L’étape ne s’exécute pas pour les fichiers dont le nom correspond à l’un de ces motifs.</translation>
    </message>
    <message>
        <source>If this step runs, the event ends with it, as delivered.</source>
        <translation>Si cette étape s’exécute, l’événement se termine avec elle, comme livré.</translation>
    </message>
    <message>
        <source>The name of a [[limit]], which bounds how many such steps run at a time across all watches.</source>
        <translation>Le nom d’un [[limit]], qui borne le nombre de ces étapes exécutées à la fois, toutes surveillances confondues.</translation>
    </message>
    <message>
        <source>Runs the step for each file of the working folder whose name matches one of these patterns, in name order.</source>
        <translation>Exécute l’étape pour chaque fichier du dossier de travail dont le nom correspond à l’un de ces motifs, dans l’ordre des noms.</translation>
    </message>
    <message>
        <source>The file that the command makes. It writes to {output}, which gets this name on success and becomes the working file.</source>
        <translation>Le fichier que crée la commande. Elle écrit dans {output}, qui prend ce nom en cas de succès et devient le fichier de travail.</translation>
    </message>
    <message>
        <source>The name of the connection to use. An upload uses the watch&apos;s own by default.</source>
        <translation>Le nom de la connexion à utiliser. Un envoi utilise par défaut celle de la surveillance.</translation>
    </message>
    <message>
        <source>What an upload sends in place of the working file, or a mail&apos;s text. By default a mail says what happened, to which watch, when, and what to do.</source>
        <translation>Ce qu’un envoi transmet à la place du fichier de travail, ou le texte d’un courriel. Par défaut, un courriel dit ce qui s’est passé, pour quelle surveillance, quand, et quoi faire.</translation>
    </message>
    <message>
        <source>The destination folder, created as needed.</source>
        <translation>Le dossier de destination, créé au besoin.</translation>
    </message>
    <message>
        <source>The name below the destination folder, in place of the path below the root.</source>
        <translation>Le nom sous le dossier de destination, à la place du chemin sous la racine.</translation>
    </message>
    <message>
        <source>What happens when that name is taken: the file gets a number, replaces the other, or fails.</source>
        <translation>Ce qui se passe si ce nom est pris&#xa0;: le fichier reçoit un numéro, remplace l’autre ou échoue.</translation>
    </message>
    <message>
        <source>SOURCE is the watched file. LOCAL is the working file, which the latest download, unpack or command made.</source>
        <translation>SOURCE est le fichier surveillé. LOCAL est le fichier de travail, créé par le dernier téléchargement, la dernière extraction ou commande.</translation>
    </message>
    <message>
        <source>Removes the files that this step put there after so many days, if they are unchanged. Nothing else is touched.</source>
        <translation>Supprime après ce nombre de jours les fichiers que cette étape y a déposés, s’ils sont inchangés. Rien d’autre n’est touché.</translation>
    </message>
    <message>
        <source>Sends the file under a hidden name, and renames it once it is complete. Turn it off for a server that forbids renames.</source>
        <translation>Envoie le fichier sous un nom caché et le renomme une fois complet. Désactivez-le pour un serveur qui interdit les renommages.</translation>
    </message>
    <message>
        <source>How long a file&apos;s content is remembered.</source>
        <translation>Combien de temps le contenu d’un fichier est mémorisé.</translation>
    </message>
    <message>
        <source>What is compared with the last 20 files that passed.</source>
        <translation>Ce qui est comparé aux 20 derniers fichiers acceptés.</translation>
    </message>
    <message>
        <source>The name by which steps refer to this limit.</source>
        <translation>Le nom par lequel les étapes désignent cette limite.</translation>
    </message>
    <message>
        <source>How many of those steps may run at a time. The others wait their turn.</source>
        <translation>Combien de ces étapes peuvent s’exécuter à la fois. Les autres attendent leur tour.</translation>
    </message>
    <message>
        <source>There is no working folder yet. Put an unpack step before this one.</source>
        <translation>Il n’y a pas encore de dossier de travail. Placez une étape unpack avant celle-ci.</translation>
    </message>
    <message>
        <source>No [[limit]] is named &quot;%1&quot;.</source>
        <translation>Aucun [[limit]] ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Another limit is named &quot;%1&quot;. Choose another name.</source>
        <translation>Une autre limite s’appelle «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A step that runs for each file cannot make the next working file. Remove one of the two keys.</source>
        <translation>Une étape exécutée pour chaque fichier ne peut pas créer le fichier de travail suivant. Supprimez l’une des deux clés.</translation>
    </message>
    <message>
        <source>The command must write to {output}, which it is not given. Add it to the arguments.</source>
        <translation>La commande doit écrire dans {output}, qu’elle ne reçoit pas. Ajoutez-le aux arguments.</translation>
    </message>
    <message>
        <source>This is a name below the folder &quot;to&quot;. Write it like &quot;{date:%Y}/{short_filename}&quot;, with no &quot;..&quot; and no &quot;/&quot; at either end.</source>
        <translation>C’est un nom sous le dossier «&#xa0;to&#xa0;». Écrivez-le comme «&#xa0;{date:%Y}/{short_filename}&#xa0;», sans «&#xa0;..&#xa0;» ni «&#xa0;/&#xa0;» au début ou à la fin.</translation>
    </message>
    <message>
        <source>Only files on this machine can be removed after a time. Remove this key.</source>
        <translation>Seuls les fichiers de cette machine peuvent être supprimés après un délai. Supprimez cette clé.</translation>
    </message>
    <message>
        <source>for_each goes through the working folder. Choose LOCAL, or remove this key.</source>
        <translation>for_each parcourt le dossier de travail. Choisissez LOCAL, ou supprimez cette clé.</translation>
    </message>
    <message>
        <source>for_each sends the files of the working folder. Remove one of the two keys.</source>
        <translation>for_each envoie les fichiers du dossier de travail. Supprimez l’une des deux clés.</translation>
    </message>
    <message>
        <source>This step needs a connection. Name one.</source>
        <translation>Cette étape a besoin d’une connexion. Indiquez-en une.</translation>
    </message>
    <message>
        <source>This is a mail server, which takes no files. Name another connection.</source>
        <translation>C’est un serveur de messagerie, qui n’accepte pas de fichiers. Indiquez une autre connexion.</translation>
    </message>
    <message>
        <source>Write a path on the connection&apos;s server, such as /outbox, and no URI.</source>
        <translation>Écrivez un chemin sur le serveur de la connexion, comme /outbox, et non une URI.</translation>
    </message>
    <message>
        <source>There is a field named &quot;%1&quot; already. Give the capture another name.</source>
        <translation>Il existe déjà un champ nommé «&#xa0;%1&#xa0;». Donnez un autre nom à la capture.</translation>
    </message>
    <message>
        <source>It has no named capture. Write it like &apos;PAY_(?&lt;day&gt;\d{8})&apos;.</source>
        <translation>Elle n’a pas de capture nommée. Écrivez-la comme «&#xa0;PAY_(?&lt;day&gt;\d{8})&#xa0;».</translation>
    </message>
    <message>
        <source>A sidecar is one name beside the file. Write it like &quot;{short_filename}.sha256&quot; or &quot;{stem}.xml&quot;.</source>
        <translation>Un fichier compagnon est un nom à côté du fichier. Écrivez-le comme «&#xa0;{short_filename}.sha256&#xa0;» ou «&#xa0;{stem}.xml&#xa0;».</translation>
    </message>
    <message>
        <source>%1 succeeded, but wrote nothing to {output}. Check its arguments.</source>
        <translation>%1 a réussi, mais n’a rien écrit dans {output}. Vérifiez ses arguments.</translation>
    </message>
    <message>
        <source>This system&apos;s OpenSSL does not allow %1.</source>
        <translation>L’OpenSSL de ce système n’autorise pas %1.</translation>
    </message>
    <message>
        <source>For this file, &quot;as&quot; gives &quot;%1&quot;, which is no name below %2. Check the fields that it uses.</source>
        <translation>Pour ce fichier, «&#xa0;as&#xa0;» donne «&#xa0;%1&#xa0;», qui n’est pas un nom sous %2. Vérifiez les champs utilisés.</translation>
    </message>
    <message>
        <source>%1 exists already, and if_exists is FAIL. Remove it and retry, or discard the event.</source>
        <translation>%1 existe déjà, et if_exists vaut FAIL. Supprimez-le et relancez, ou abandonnez l’événement.</translation>
    </message>
    <message>
        <source>The working file %1 is no longer there. Put it back and retry, or use redo.</source>
        <translation>Le fichier de travail %1 n’est plus là. Remettez-le et relancez, ou utilisez redo.</translation>
    </message>
    <message>
        <source>%1 is a folder, and this step takes one file. Set for_each, or put the step before the folder is made.</source>
        <translation>%1 est un dossier, et cette étape prend un seul fichier. Définissez for_each, ou placez l’étape avant la création du dossier.</translation>
    </message>
    <message>
        <source>The sidecar %1 is still being written.</source>
        <translation>Le fichier compagnon %1 est encore en cours d’écriture.</translation>
    </message>
    <message>
        <source>The server has %1 of the %2 bytes that were sent. Check its free space.</source>
        <translation>Le serveur a %1 des %2 octets envoyés. Vérifiez son espace libre.</translation>
    </message>
    <message>
        <source>If the server forbids renames, set temporary_name = false.</source>
        <translation>Si le serveur interdit les renommages, mettez temporary_name = false.</translation>
    </message>
    <message>
        <source>It has the same content as &quot;%1&quot;, which came at %2 (event %3). Use redo to send it anyway.</source>
        <translation>Il a le même contenu que «&#xa0;%1&#xa0;», arrivé le %2 (événement %3). Utilisez redo pour l’envoyer quand même.</translation>
    </message>
    <message>
        <source>It has %1 bytes, and the last %2 files had about %3.</source>
        <translation>Il fait %1 octets, et les %2 derniers fichiers en faisaient environ %3.</translation>
    </message>
    <message>
        <source>It starts with &quot;%1&quot;, and the last %2 files all started with &quot;%3&quot;.</source>
        <translation>Il commence par «&#xa0;%1&#xa0;», et les %2 derniers fichiers commençaient tous par «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The event %1 has moved or deleted the file already.</source>
        <translation>L’événement %1 a déjà déplacé ou supprimé le fichier.</translation>
    </message>
    <message>
        <source>Another program is changing the working file %1.</source>
        <translation>Un autre programme modifie le fichier de travail %1.</translation>
    </message>
    <message>
        <source>The working folder cannot be read: %1. Use redo to make it anew.</source>
        <translation>Le dossier de travail est illisible&#xa0;: %1. Utilisez redo pour le recréer.</translation>
    </message>
    <message>
        <source>No further file in %1 matches for_each.</source>
        <translation>Aucun autre fichier de %1 ne correspond à for_each.</translation>
    </message>
    <message>
        <source>An unusual file is held</source>
        <translation>Un fichier inhabituel est retenu</translation>
    </message>
    <message>
        <source>A step has deleted &quot;%1&quot;, so it cannot be sent again. Put a copy into the watched folder.</source>
        <translation>Une étape a supprimé «&#xa0;%1&#xa0;»&#xa0;; il ne peut donc pas être renvoyé. Déposez-en une copie dans le dossier surveillé.</translation>
    </message>
    <message>
        <source>The event %1 is not held. Check the ID in the list of events.</source>
        <translation>L’événement %1 n’est pas retenu. Vérifiez l’ID dans la liste des événements.</translation>
    </message>
    <message>
        <source>It is held as unusual, and waits for release or discard (event %1). %2</source>
        <translation>Il est retenu comme inhabituel et attend release ou discard (événement %1). %2</translation>
    </message>
    <message>
        <source>A step has deleted it.</source>
        <translation>Une étape l’a supprimé.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenu</translation>
    </message>
    <message>
        <source>Its files would have paths of over 1024 components</source>
        <translation>Les chemins de ses fichiers auraient plus de 1024 composants</translation>
    </message>
    <message>
        <source>No topic is required, so it does nothing. Name them in required.</source>
        <translation>Aucun sujet n’est obligatoire, ce réglage est donc sans effet. Nommez-les dans required.</translation>
    </message>
    <message>
        <source>There is no key to search for. Set batch_key, such as &apos;^([^/]+)/&apos; for each subfolder.</source>
        <translation>Il n’y a aucune clé à chercher. Réglez batch_key, par exemple &apos;^([^/]+)/&apos; pour chaque sous-dossier.</translation>
    </message>
    <message>
        <source>The file with the expected MD5, SHA-1, SHA-256 or SHA-512 hash, such as {local_file}.sha256. A plain name lies beside the working file.</source>
        <translation>Le fichier contenant l’empreinte MD5, SHA-1, SHA-256 ou SHA-512 attendue, par exemple {local_file}.sha256. Un simple nom se trouve à côté du fichier de travail.</translation>
    </message>
    <message>
        <source>An archive that unpacks to more bytes fails, and leaves nothing.</source>
        <translation>Une archive qui donne plus d’octets échoue et ne laisse rien.</translation>
    </message>
    <message>
        <source>An archive with more files fails, and leaves nothing.</source>
        <translation>Une archive qui contient plus de fichiers échoue et ne laisse rien.</translation>
    </message>
    <message>
        <source>Each batch of a key needs every required topic anew. Otherwise a topic that has come once for the key counts as present.</source>
        <translation>Chaque lot d’une clé exige à nouveau tous les sujets obligatoires. Sinon, un sujet déjà venu pour cette clé compte comme présent.</translation>
    </message>
    <message>
        <source>Where the batch key is searched: in the file&apos;s name, or in its path below the watched folder.</source>
        <translation>Où la clé du lot est cherchée : dans le nom du fichier ou dans son chemin sous le dossier surveillé.</translation>
    </message>
    <message>
        <source>What a later file of an earlier topic does. ALONE goes by itself. RERUN_LATER_TOPICS also sends the key&apos;s latest files of the later topics again, in the same batch.</source>
        <translation>Ce que fait un fichier tardif d’un sujet précédent. Avec ALONE, il part seul. RERUN_LATER_TOPICS renvoie aussi, dans le même lot, les derniers fichiers de cette clé dans les sujets suivants.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il est vide.</translation>
    </message>
    <message>
        <source>It holds no complete MD5, SHA-1, SHA-256 or SHA-512 hash.</source>
        <translation>Il ne contient aucune empreinte MD5, SHA-1, SHA-256 ou SHA-512 complète.</translation>
    </message>
    <message>
        <source>It names another file, &quot;%1&quot;, and not &quot;%2&quot;.</source>
        <translation>Il nomme un autre fichier, « %1 », et non « %2 ».</translation>
    </message>
    <message>
        <source>If you expect that, raise maximum_size or maximum_files, then retry.</source>
        <translation>Si c’est attendu, augmentez maximum_size ou maximum_files, puis relancez.</translation>
    </message>
    <message>
        <source>Ask the sender for another one.</source>
        <translation>Demandez-en une autre à l’expéditeur.</translation>
    </message>
    <message>
        <source>%1 was not unpacked. %2 %3</source>
        <translation>L’archive %1 n’a pas été décompressée. %2 %3</translation>
    </message>
    <message>
        <source>Its entry %1 has too long a name.</source>
        <translation>Son entrée %1 a un nom trop long.</translation>
    </message>
    <message>
        <source>It has more than %1 folders.</source>
        <translation>Elle contient plus de %1 dossiers.</translation>
    </message>
    <message>
        <source>Its entry %1 would take the place of another.</source>
        <translation>Son entrée %1 prendrait la place d’une autre.</translation>
    </message>
    <message>
        <source>The checksum file %1 is missing, or is still being written. If it comes after its file, name it in done_file too.</source>
        <translation>Le fichier de somme %1 est absent ou encore en cours d’écriture. S’il arrive après son fichier, nommez-le aussi dans done_file.</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Il dépasse %1.</translation>
    </message>
    <message>
        <source>The checksum file %1 cannot be used. %2 Get a correct one, then retry.</source>
        <translation>Le fichier de somme %1 est inutilisable. %2 Obtenez-en un correct, puis relancez.</translation>
    </message>
    <message>
        <source>The checksum does not match: the %1 of %2 is %3, but %4 says %5. Have the file sent again.</source>
        <translation>La somme ne correspond pas : le %1 de %2 est %3, mais %4 indique %5. Faites renvoyer le fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not sent again after the correction, because it is no longer there.</source>
        <translation>« %1 » n’est pas renvoyé après la correction, car il n’est plus là.</translation>
    </message>
    <message>
        <source>It is encrypted.</source>
        <translation>Elle est chiffrée.</translation>
    </message>
    <message>
        <source>It has more than %1 files.</source>
        <translation>Elle contient plus de %1 fichiers.</translation>
    </message>
    <message>
        <source>The other end does not know the call &quot;%1&quot;. Run the same release at both ends.</source>
        <translation>L’autre extrémité ne connaît pas l’appel «&#xa0;%1&#xa0;». Utilisez la même version des deux côtés.</translation>
    </message>
    <message>
        <source>This connection is read-only. To change anything, connect to a relay without --read-only.</source>
        <translation>Cette connexion est en lecture seule. Pour modifier quoi que ce soit, connectez-vous à un relais sans --read-only.</translation>
    </message>
    <message>
        <source>The service is not running. Start it first.</source>
        <translation>Le service ne tourne pas. Démarrez-le d’abord.</translation>
    </message>
    <message>
        <source>There is no connection to the service, so nothing was done.</source>
        <translation>Il n’y a pas de connexion au service, rien n’a donc été fait.</translation>
    </message>
    <message>
        <source>There has been no answer for %1.</source>
        <translation>Aucune réponse depuis %1.</translation>
    </message>
    <message>
        <source>The other end has closed the connection.</source>
        <translation>L’autre extrémité a fermé la connexion.</translation>
    </message>
    <message>
        <source>The command has ended with the exit code %1.</source>
        <translation>La commande s’est terminée avec le code de sortie %1.</translation>
    </message>
    <message>
        <source>The service has Watchpost %1, whose protocol is %2 and not %3. Run the same release at both ends.</source>
        <translation>Le service utilise Watchpost %1, dont le protocole est %2 et non %3. Utilisez la même version des deux côtés.</translation>
    </message>
    <message>
        <source>A request cannot be longer than 64 MiB.</source>
        <translation>Une requête ne peut pas dépasser 64 Mio.</translation>
    </message>
    <message>
        <source>A request is one JSON object a line, with &quot;id&quot; and &quot;call&quot;.</source>
        <translation>Une requête est un objet JSON par ligne, avec &quot;id&quot; et &quot;call&quot;.</translation>
    </message>
    <message>
        <source>Too many calls are waiting for an answer. Try again in a moment.</source>
        <translation>Trop d’appels attendent une réponse. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The answer would be longer than 64 MiB. Ask for less.</source>
        <translation>La réponse dépasserait 64 Mio. Demandez-en moins.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the configuration any more.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure plus dans la configuration.</translation>
    </message>
    <message>
        <source>A configuration cannot be larger than 8 MiB.</source>
        <translation>Une configuration ne peut pas dépasser 8 Mio.</translation>
    </message>
    <message>
        <source>The configuration</source>
        <translation>La configuration</translation>
    </message>
    <message>
        <source>The service&apos;s computer (%1)</source>
        <translation>L’ordinateur du service (%1)</translation>
    </message>
    <message>
        <source>Logins at once:</source>
        <translation>Sessions simultanées&#xa0;:</translation>
    </message>
    <message>
        <source>To list a folder:</source>
        <translation>Pour lister un dossier&#xa0;:</translation>
    </message>
    <message>
        <source>That of the service</source>
        <translation>Celui du service</translation>
    </message>
    <message>
        <source>A file in the watched folder, or the full path of any other.</source>
        <translation>Un fichier du dossier surveillé, ou le chemin complet d’un autre.</translation>
    </message>
    <message>
        <source>Nothing was saved, because somebody changed the service&apos;s file while you were editing. To add your changes to theirs, save again.</source>
        <translation>Rien n’a été enregistré, car quelqu’un a modifié le fichier du service pendant votre saisie. Pour ajouter vos modifications aux siennes, enregistrez à nouveau.</translation>
    </message>
    <message>
        <source>The file&apos;s full path on the service&apos;s computer:</source>
        <translation>Chemin complet du fichier sur l’ordinateur du service&#xa0;:</translation>
    </message>
    <message>
        <source>Fix damaged state, or undo one of these actions.</source>
        <translation>Réparer un état endommagé ou annuler l’une de ces actions.</translation>
    </message>
    <message>
        <source>Release now…</source>
        <translation>Libérer maintenant…</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Clé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Fichiers&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing has failed.</source>
        <translation>Rien n’a échoué.</translation>
    </message>
    <message>
        <source>Release these batches of &quot;%1&quot; now?</source>
        <translation>Libérer maintenant ces lots de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>What is missing is not waited for. Files that come later go into another batch.</source>
        <translation>Ce qui manque n’est pas attendu. Les fichiers qui arrivent ensuite iront dans un autre lot.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Libérer</translation>
    </message>
    <message>
        <source>Release this batch of &quot;%1&quot; now?</source>
        <translation>Libérer maintenant ce lot de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The file was saved, but the watches go on with their old settings. %1</source>
        <translation>Le fichier a été enregistré, mais les surveillances gardent leurs anciens réglages. %1</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>The connection to the service is lost.</source>
        <translation>La connexion au service est perdue.</translation>
    </message>
    <message>
        <source>The service cannot be reached.</source>
        <translation>Le service est injoignable.</translation>
    </message>
    <message>
        <source>The service is not running, so no file is being processed.</source>
        <translation>Le service ne tourne pas, aucun fichier n’est donc traité.</translation>
    </message>
    <message>
        <source>The configuration was read again.</source>
        <translation>La configuration a été relue.</translation>
    </message>
    <message>
        <source>The watches go on with their old settings. %1</source>
        <translation>Les surveillances gardent leurs anciens réglages. %1</translation>
    </message>
    <message>
        <source>A service on this computer runs these watches.</source>
        <translation>Un service de cet ordinateur exécute ces surveillances.</translation>
    </message>
    <message>
        <source>Service of the user %1 on %2</source>
        <translation>Service de l’utilisateur %1 sur %2</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (périmé)</translation>
    </message>
    <message>
        <source>In the service (process %1)</source>
        <translation>Dans le service (processus %1)</translation>
    </message>
    <message>
        <source>Start it on its computer, such as with &quot;systemctl start watchpost&quot;.</source>
        <translation>Démarrez-le sur son ordinateur, par exemple avec «&#xa0;systemctl start watchpost&#xa0;».</translation>
    </message>
    <message>
        <source>Start it again, or let this window take over.</source>
        <translation>Redémarrez-le, ou laissez cette fenêtre prendre la relève.</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Prendre la relève…</translation>
    </message>
    <message>
        <source>Run the watches in this window?</source>
        <translation>Exécuter les surveillances dans cette fenêtre&#xa0;?</translation>
    </message>
    <message>
        <source>The service cannot start them again until you hand them back, or quit.</source>
        <translation>Le service ne pourra les redémarrer que lorsque vous les aurez rendues, ou aurez quitté.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Prendre la relève</translation>
    </message>
    <message>
        <source>This window runs the watches in place of the service. Hand them back before you start the service.</source>
        <translation>Cette fenêtre exécute les surveillances à la place du service. Rendez-les avant de démarrer le service.</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>The figures below are stale: they are from %1.</source>
        <translation>Les chiffres ci-dessous sont périmés&#xa0;: ils datent de %1.</translation>
    </message>
    <message>
        <source>The next try is in %1.</source>
        <translation>Prochain essai dans %1.</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Essayer maintenant</translation>
    </message>
    <message>
        <source>This service has no watches yet.</source>
        <translation>Ce service n’a pas encore de surveillance.</translation>
    </message>
    <message>
        <source>Connect to a service…</source>
        <translation>Se connecter à un service…</translation>
    </message>
    <message>
        <source>Reload the service</source>
        <translation>Recharger le service</translation>
    </message>
    <message>
        <source>Has the service read its configuration file again.</source>
        <translation>Fait relire au service son fichier de configuration.</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Non connecté.</translation>
    </message>
    <message>
        <source>These watches run in this window, and will stop. What comes meanwhile is found at the next start.</source>
        <translation>Ces surveillances tournent dans cette fenêtre et s’arrêteront. Ce qui arrive entre-temps sera détecté au prochain démarrage.</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (non connecté)</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (lecture seule)</translation>
    </message>
    <message>
        <source>The configuration has errors. It takes effect once they are fixed.</source>
        <translation>La configuration contient des erreurs. Elle prendra effet une fois celles-ci corrigées.</translation>
    </message>
    <message>
        <source>New service</source>
        <translation>Nouveau service</translation>
    </message>
    <message>
        <source>Only look, and change nothing</source>
        <translation>Consulter seulement, sans rien modifier</translation>
    </message>
    <message>
        <source>Connect to a service</source>
        <translation>Se connecter à un service</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Save and close</source>
        <translation>Enregistrer et fermer</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Services</translation>
    </message>
    <message>
        <source>It is shown in the window&apos;s title.</source>
        <translation>Il apparaît dans le titre de la fenêtre.</translation>
    </message>
    <message>
        <source>On this machine, as another user</source>
        <translation>Sur cet ordinateur, sous un autre utilisateur</translation>
    </message>
    <message>
        <source>Over SSH</source>
        <translation>Par SSH</translation>
    </message>
    <message>
        <source>By a command of my own</source>
        <translation>Par ma propre commande</translation>
    </message>
    <message>
        <source>Watchpost opens no port. ssh and sudo decide who may connect.</source>
        <translation>Watchpost n’ouvre aucun port. ssh et sudo décident qui peut se connecter.</translation>
    </message>
    <message>
        <source>Reach it:</source>
        <translation>Accès&#xa0;:</translation>
    </message>
    <message>
        <source>As you would give it to ssh, which must log in without a password. For another port, write ssh://user@server:2222.</source>
        <translation>Comme pour ssh, qui doit se connecter sans mot de passe. Pour un autre port, écrivez ssh://user@server:2222.</translation>
    </message>
    <message>
        <source>As the user:</source>
        <translation>Sous l’utilisateur&#xa0;:</translation>
    </message>
    <message>
        <source>The user that the service runs as. sudo must allow this without a password.</source>
        <translation>L’utilisateur sous lequel tourne le service. sudo doit l’autoriser sans mot de passe.</translation>
    </message>
    <message>
        <source>Configuration:</source>
        <translation>Configuration&#xa0;:</translation>
    </message>
    <message>
        <source>The file that the service runs.</source>
        <translation>Le fichier qu’exécute le service.</translation>
    </message>
    <message>
        <source>The relay itself then refuses every change.</source>
        <translation>Le relais lui-même refuse alors toute modification.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>The window runs this with sh. So does: watchpost --connect &apos;COMMAND&apos;</source>
        <translation>La fenêtre l’exécute avec sh. De même&#xa0;: watchpost --connect &apos;COMMAND&apos;</translation>
    </message>
    <message>
        <source>The one that ssh logs in as</source>
        <translation>Celui sous lequel ssh se connecte</translation>
    </message>
    <message>
        <source>The list of services cannot be saved. To go on without saving it, press the button again.</source>
        <translation>La liste des services ne peut pas être enregistrée. Pour continuer sans l’enregistrer, appuyez à nouveau sur le bouton.</translation>
    </message>
    <message>
        <source>Operates the service that this command leads to. It ends in &quot;watchpost-cli relay&quot;.</source>
        <translation>Pilote le service auquel mène cette commande. Elle se termine par «&#xa0;watchpost-cli relay&#xa0;».</translation>
    </message>
    <message>
        <source>--connect takes a command, and goes with neither --config nor --demo. Give --config to the relay, inside the command.</source>
        <translation>--connect attend une commande et ne se combine ni avec --config ni avec --demo. Donnez --config au relais, dans la commande.</translation>
    </message>
    <message>
        <source>This batch is no longer kept.</source>
        <translation>Ce lot n’est plus conservé.</translation>
    </message>
    <message>
        <source>The ledger gets the current format, which keeps a history. Its events stay as they are.</source>
        <translation>Le registre passe au format actuel, qui tient un historique. Ses événements restent tels quels.</translation>
    </message>
    <message>
        <source>Tags:</source>
        <translation>Étiquettes :</translation>
    </message>
    <message>
        <source>Optional, separated by commas</source>
        <translation>Facultatif, séparées par des virgules</translation>
    </message>
    <message>
        <source>Acknowledged by %1.</source>
        <translation>Acquittée par %1.</translation>
    </message>
    <message>
        <source>Alerts acknowledged: %1</source>
        <translation>Alertes acquittées : %1</translation>
    </message>
    <message>
        <source>Closed on %1.</source>
        <translation>Fermé le %1.</translation>
    </message>
    <message>
        <source>Released by %1 on %2.</source>
        <translation>Libéré par %1 le %2.</translation>
    </message>
    <message>
        <source>A batch of %1</source>
        <translation>Un lot de %1</translation>
    </message>
    <message>
        <source>The group&apos;s steps</source>
        <translation>Étapes du groupe</translation>
    </message>
    <message>
        <source>Further files, which are not listed: %1</source>
        <translation>Autres fichiers, non listés : %1</translation>
    </message>
    <message>
        <source>The group has run no step of its own.</source>
        <translation>Le groupe n’a exécuté aucune étape qui lui soit propre.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>tentative %1</translation>
    </message>
    <message>
        <source>%1 (redo)</source>
        <translation>%1 (renvoi)</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Tried again</source>
        <translation>Relancé</translation>
    </message>
    <message>
        <source>Sent again</source>
        <translation>Renvoyé</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Libéré</translation>
    </message>
    <message>
        <source>Deletion approved</source>
        <translation>Suppression approuvée</translation>
    </message>
    <message>
        <source>Deletion rejected</source>
        <translation>Suppression rejetée</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Acquittée</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Démarrée</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>Réglages modifiés</translation>
    </message>
    <message>
        <source>Alert raised</source>
        <translation>Alerte déclenchée</translation>
    </message>
    <message>
        <source>Alert cleared</source>
        <translation>Alerte levée</translation>
    </message>
    <message>
        <source>Show the first event</source>
        <translation>Voir le premier événement</translation>
    </message>
    <message>
        <source>Shows the event that this one repeats or succeeds.</source>
        <translation>Montre l’événement que celui-ci répète ou remplace.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Voir dans le dossier</translation>
    </message>
    <message>
        <source>Opens the folder in which the file is now.</source>
        <translation>Ouvre le dossier où se trouve le fichier à présent.</translation>
    </message>
    <message>
        <source>Shows the event&apos;s ID, path and version in place of its timeline.</source>
        <translation>Montre l’ID, le chemin et la version de l’événement à la place de sa chronologie.</translation>
    </message>
    <message>
        <source>Nothing is kept of this event.</source>
        <translation>Rien n’est conservé de cet événement.</translation>
    </message>
    <message>
        <source>The file cannot be shown from here. Its path has been copied: %1</source>
        <translation>Le fichier ne peut pas être montré d’ici. Son chemin a été copié : %1</translation>
    </message>
    <message>
        <source>The file is no longer at %1.</source>
        <translation>Le fichier ne se trouve plus à %1.</translation>
    </message>
    <message>
        <source>No file manager is set up. The file is at %1.</source>
        <translation>Aucun gestionnaire de fichiers n’est configuré. Le fichier se trouve à %1.</translation>
    </message>
    <message>
        <source>Export history</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>Entries exported: %1</source>
        <translation>Entrées exportées : %1</translation>
    </message>
    <message>
        <source>Tries the selected events again now, if they have failed or wait for their next attempt.</source>
        <translation>Relance maintenant les événements choisis, s’ils ont échoué ou attendent leur prochaine tentative.</translation>
    </message>
    <message>
        <source>Released by %1</source>
        <translation>Libéré par %1</translation>
    </message>
    <message>
        <source>Show files and steps…</source>
        <translation>Voir les fichiers et les étapes…</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Failed attempts</source>
        <translation>Tentatives échouées</translation>
    </message>
    <message>
        <source>Operators&apos; actions</source>
        <translation>Actions des opérateurs</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alertes</translation>
    </message>
    <message>
        <source>Starts and changes</source>
        <translation>Démarrages et changements</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Saves all entries that match, as CSV or JSON Lines.</source>
        <translation>Enregistre toutes les entrées correspondantes, en CSV ou en JSON Lines.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Toute période</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>Choose dates</source>
        <translation>Choisir les dates</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>First day:</source>
        <translation>Premier jour :</translation>
    </message>
    <message>
        <source>Last day:</source>
        <translation>Dernier jour :</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Toute étiquette</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Aucune entrée ne correspond.</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Depuis %1</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Acquitter</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>Prochaine tentative</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Reason, for the history (optional)</source>
        <translation>Motif, pour l’historique (facultatif)</translation>
    </message>
    <message>
        <source>A real run uploads to %1 on %2.</source>
        <translation>Une exécution réelle téléverse vers %1 sur %2.</translation>
    </message>
    <message>
        <source>A real run compares the file with earlier ones.</source>
        <translation>Une exécution réelle compare le fichier aux précédents.</translation>
    </message>
    <message>
        <source>The working file was deleted.</source>
        <translation>Le fichier de travail a été supprimé.</translation>
    </message>
    <message>
        <source>Only the copy was deleted. A real run deletes the watched file.</source>
        <translation>Seule la copie a été supprimée. Une exécution réelle supprime le fichier surveillé.</translation>
    </message>
    <message>
        <source>An earlier step was the last for this file.</source>
        <translation>Une étape précédente était la dernière pour ce fichier.</translation>
    </message>
    <message>
        <source>It is not for this file.</source>
        <translation>Elle ne concerne pas ce fichier.</translation>
    </message>
    <message>
        <source>Start from a recipe, or add the steps that each ready file goes through, in order. With none, its event is only shown.</source>
        <translation>Partez d’une recette, ou ajoutez les étapes que chaque fichier prêt suit, dans l’ordre. Sans étape, son événement est seulement affiché.</translation>
    </message>
    <message>
        <source>Runs once for each complete subfolder, whose name is {batch_key}. It is saved in a group, where you can change it later.</source>
        <translation>S’exécute une fois par sous-dossier complet, dont le nom est {batch_key}. La commande est enregistrée dans un groupe, où vous pourrez la modifier.</translation>
    </message>
    <message>
        <source>Then, once for each folder:</source>
        <translation>Puis, une fois par dossier :</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>Adds the steps of a whole feed, for you to complete.</source>
        <translation>Ajoute les étapes d’un flux entier, à compléter.</translation>
    </message>
    <message>
        <source>A new version replaces a failed one</source>
        <translation>Une nouvelle version remplace celle en échec</translation>
    </message>
    <message>
        <source>Remove subfolders that a step empties</source>
        <translation>Supprimer les sous-dossiers vidés</translation>
    </message>
    <message>
        <source>Alert if a file waits for:</source>
        <translation>Alerter si un fichier attend depuis :</translation>
    </message>
    <message>
        <source>Send to a partner</source>
        <translation>Envoyer à un partenaire</translation>
    </message>
    <message>
        <source>Uploads each file to a server, then archives it.</source>
        <translation>Téléverse chaque fichier sur un serveur, puis l’archive.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiver</translation>
    </message>
    <message>
        <source>Moves each file into a folder for its month.</source>
        <translation>Déplace chaque fichier dans le dossier de son mois.</translation>
    </message>
    <message>
        <source>Unzip and load</source>
        <translation>Décompresser et charger</translation>
    </message>
    <message>
        <source>Unpacks each archive, runs your program on every file in it, and keeps the archive.</source>
        <translation>Décompresse chaque archive, exécute votre programme sur chacun de ses fichiers et conserve l’archive.</translation>
    </message>
    <message>
        <source>Decrypt and load</source>
        <translation>Déchiffrer et charger</translation>
    </message>
    <message>
        <source>Decrypts each file with gpg, runs your program on it, and keeps only the encrypted file.</source>
        <translation>Déchiffre chaque fichier avec gpg, exécute votre programme dessus et ne conserve que le fichier chiffré.</translation>
    </message>
    <message>
        <source>Route by kind</source>
        <translation>Répartir par type</translation>
    </message>
    <message>
        <source>Moves each kind of file into a folder of its own.</source>
        <translation>Déplace chaque type de fichier dans son propre dossier.</translation>
    </message>
    <message>
        <source>A folder as one delivery</source>
        <translation>Un dossier comme une seule livraison</translation>
    </message>
    <message>
        <source>Waits until a subfolder has its _SUCCESS file, then runs your program once for it.</source>
        <translation>Attend qu’un sous-dossier ait son fichier _SUCCESS, puis exécute votre programme une fois pour lui.</translation>
    </message>
    <message>
        <source>The batch&apos;s key</source>
        <translation>La clé du lot</translation>
    </message>
    <message>
        <source>The batch&apos;s ID</source>
        <translation>L’identifiant du lot</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>Le nom du groupe</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>Le jour</translation>
    </message>
    <message>
        <source>The working file, wherever earlier steps left it</source>
        <translation>Le fichier de travail, là où les étapes précédentes l’ont laissé</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>Son dossier</translation>
    </message>
    <message>
        <source>Its SHA-256 hash</source>
        <translation>Son empreinte SHA-256</translation>
    </message>
    <message>
        <source>Where a program must write the file that it makes</source>
        <translation>Où un programme doit écrire le fichier qu’il produit</translation>
    </message>
    <message>
        <source>The watched file</source>
        <translation>Le fichier surveillé</translation>
    </message>
    <message>
        <source>Its path below the watched folder</source>
        <translation>Son chemin sous le dossier surveillé</translation>
    </message>
    <message>
        <source>Its name without the extension</source>
        <translation>Son nom sans l’extension</translation>
    </message>
    <message>
        <source>Its extension</source>
        <translation>Son extension</translation>
    </message>
    <message>
        <source>Its size in bytes</source>
        <translation>Sa taille en octets</translation>
    </message>
    <message>
        <source>When it was last changed</source>
        <translation>La date de sa dernière modification</translation>
    </message>
    <message>
        <source>The day, in a format of your own</source>
        <translation>Le jour, dans le format de votre choix</translation>
    </message>
    <message>
        <source>The kind of event</source>
        <translation>Le type d’événement</translation>
    </message>
    <message>
        <source>The event&apos;s ID, the same at every attempt</source>
        <translation>L’identifiant de l’événement, le même à chaque tentative</translation>
    </message>
    <message>
        <source>The watch&apos;s name</source>
        <translation>Le nom de la surveillance</translation>
    </message>
    <message>
        <source>Insert field</source>
        <translation>Insérer un champ</translation>
    </message>
    <message>
        <source>A field is replaced by its value for each file, such as the file&apos;s name.</source>
        <translation>Un champ est remplacé par sa valeur pour chaque fichier, par exemple le nom du fichier.</translation>
    </message>
    <message>
        <source>Captured from the file&apos;s path</source>
        <translation>Extrait du chemin du fichier</translation>
    </message>
    <message>
        <source>While it is open:</source>
        <translation>Tant qu’il est ouvert :</translation>
    </message>
    <message>
        <source>A new file waits up to 10 minutes</source>
        <translation>Un nouveau fichier attend jusqu’à 10 minutes</translation>
    </message>
    <message>
        <source>Wait until it is closed</source>
        <translation>Attendre sa fermeture</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <translation>Ne pas attendre</translation>
    </message>
    <message>
        <source>The marker comes:</source>
        <translation>Le témoin arrive :</translation>
    </message>
    <message>
        <source>After its file</source>
        <translation>Après son fichier</translation>
    </message>
    <message>
        <source>Before or after its file</source>
        <translation>Avant ou après son fichier</translation>
    </message>
    <message>
        <source>For the steps</source>
        <translation>Pour les étapes</translation>
    </message>
    <message>
        <source>Companion files:</source>
        <translation>Fichiers associés :</translation>
    </message>
    <message>
        <source>Fields from the path:</source>
        <translation>Champs du chemin :</translation>
    </message>
    <message>
        <source>Require them anew in each batch of a key</source>
        <translation>Les exiger à nouveau dans chaque lot d’une clé</translation>
    </message>
    <message>
        <source>Search it in:</source>
        <translation>La chercher dans :</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>Le nom du fichier</translation>
    </message>
    <message>
        <source>The file&apos;s path</source>
        <translation>Le chemin du fichier</translation>
    </message>
    <message>
        <source>A correction:</source>
        <translation>Une correction :</translation>
    </message>
    <message>
        <source>Goes alone</source>
        <translation>Part seule</translation>
    </message>
    <message>
        <source>Reruns the later topics</source>
        <translation>Relance les sujets suivants</translation>
    </message>
    <message>
        <source>The steps that name a limit take turns, across all watches.</source>
        <translation>Les étapes qui nomment une limite passent à tour de rôle, toutes surveillances confondues.</translation>
    </message>
    <message>
        <source>Steps at a time:</source>
        <translation>Étapes à la fois :</translation>
    </message>
    <message>
        <source>New limit</source>
        <translation>Nouvelle limite</translation>
    </message>
    <message>
        <source>Edit this limit…</source>
        <translation>Modifier cette limite…</translation>
    </message>
    <message>
        <source>New limit…</source>
        <translation>Nouvelle limite…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Aucune limite</translation>
    </message>
    <message>
        <source>%1: %2 at a time</source>
        <translation>%1 : %2 à la fois</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Send an e-mail</source>
        <translation>Envoyer un e-mail</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>Move the file</source>
        <translation>Déplacer le fichier</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Upload the file</source>
        <translation>Téléverser le fichier</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Téléverser</translation>
    </message>
    <message>
        <source>Delete the file</source>
        <translation>Supprimer le fichier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Verify its checksum</source>
        <translation>Vérifier sa somme de contrôle</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Unpack the archive</source>
        <translation>Décompresser l’archive</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Décompresser</translation>
    </message>
    <message>
        <source>Skip duplicates</source>
        <translation>Ignorer les doublons</translation>
    </message>
    <message>
        <source>Hold unusual files</source>
        <translation>Retenir les fichiers inhabituels</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Exécuter %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Under the name:</source>
        <translation>Sous le nom :</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Le sien</translation>
    </message>
    <message>
        <source>Checksum file:</source>
        <translation>Fichier de somme :</translation>
    </message>
    <message>
        <source>Recipients:</source>
        <translation>Destinataires :</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>Texte :</translation>
    </message>
    <message>
        <source>Body:</source>
        <translation>Corps :</translation>
    </message>
    <message>
        <source>Which file:</source>
        <translation>Quel fichier :</translation>
    </message>
    <message>
        <source>What the last download, unpack or program made</source>
        <translation>Ce qui a été téléchargé, décompressé ou produit en dernier</translation>
    </message>
    <message>
        <source>For each file named:</source>
        <translation>Pour chaque fichier nommé :</translation>
    </message>
    <message>
        <source>Optional, after unpacking</source>
        <translation>Facultatif, après décompression</translation>
    </message>
    <message>
        <source>If the name is taken:</source>
        <translation>Si le nom est pris :</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Ajouter un numéro</translation>
    </message>
    <message>
        <source>Replace that file</source>
        <translation>Remplacer ce fichier</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Échouer</translation>
    </message>
    <message>
        <source>Days to keep it there:</source>
        <translation>Jours de conservation :</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Pour toujours</translation>
    </message>
    <message>
        <source>Send it under a temporary name first</source>
        <translation>L’envoyer d’abord sous un nom temporaire</translation>
    </message>
    <message>
        <source>Makes the file:</source>
        <translation>Produit le fichier :</translation>
    </message>
    <message>
        <source>Optional; the program gets it as {output}</source>
        <translation>Facultatif ; le programme le reçoit comme {output}</translation>
    </message>
    <message>
        <source>The program changes the file in place</source>
        <translation>Le programme modifie le fichier sur place</translation>
    </message>
    <message>
        <source>Attach the file</source>
        <translation>Joindre le fichier</translation>
    </message>
    <message>
        <source>Unpacked size at most:</source>
        <translation>Taille décompressée max. :</translation>
    </message>
    <message>
        <source>Files at most:</source>
        <translation>Fichiers au plus :</translation>
    </message>
    <message>
        <source>Days to remember:</source>
        <translation>Jours de mémoire :</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>Première ligne</translation>
    </message>
    <message>
        <source>When it runs</source>
        <translation>Quand elle s’exécute</translation>
    </message>
    <message>
        <source>Only for:</source>
        <translation>Seulement pour :</translation>
    </message>
    <message>
        <source>Not for:</source>
        <translation>Pas pour :</translation>
    </message>
    <message>
        <source>If it runs, the later steps do not</source>
        <translation>Si elle s’exécute, les étapes suivantes sont omises</translation>
    </message>
    <message>
        <source>Takes turns under:</source>
        <translation>Limite partagée :</translation>
    </message>
    <message>
        <source>The working file</source>
        <translation>Le fichier de travail</translation>
    </message>
    <message>
        <source>Optional; sent in place of the file</source>
        <translation>Facultatif ; envoyé à la place du fichier</translation>
    </message>
    <message>
        <source>Programs, webhooks and brokers are called for real, with a copy of this file. Steps that move, copy, unpack, upload or log write to a temporary folder instead.</source>
        <translation>Les programmes, webhooks et brokers sont réellement appelés, avec une copie de ce fichier. Les étapes qui déplacent, copient, décompressent, téléversent ou journalisent écrivent dans un dossier temporaire.</translation>
    </message>
    <message>
        <source>Next: Actions</source>
        <translation>Suivant : Actions</translation>
    </message>
    <message>
        <source>Goes on to what is done with each file.</source>
        <translation>Passe à ce qui est fait de chaque fichier.</translation>
    </message>
    <message>
        <source>Show waiting files</source>
        <translation>Afficher les fichiers en attente</translation>
    </message>
    <message>
        <source>Release these unusual files of &quot;%1&quot;?</source>
        <translation>Libérer ces fichiers inhabituels de « %1 » ?</translation>
    </message>
    <message>
        <source>They go through the remaining steps, and count as usual from now on.</source>
        <translation>Ils suivent les étapes restantes et comptent désormais comme habituels.</translation>
    </message>
    <message>
        <source>Released: %1</source>
        <translation>Libérés : %1</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Encore ouvert</translation>
    </message>
    <message>
        <source>Needs marker</source>
        <translation>Attend son témoin</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Libérer…</translation>
    </message>
    <message>
        <source>Lets the selected held files go on.</source>
        <translation>Laisse continuer les fichiers retenus sélectionnés.</translation>
    </message>
    <message>
        <source>This is a test. Nothing is wrong, and nothing needs to be done.</source>
        <translation>Ceci est un test. Tout va bien, et il n’y a rien à faire.</translation>
    </message>
    <message>
        <source>%1 has no date in it. Write one in each row, like 2026-12-25.</source>
        <translation>%1 ne contient aucune date. Écrivez-en une par ligne, comme 2026-12-25.</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Test : %1</translation>
    </message>
    <message>
        <source>The unsent notifications of %1 cannot be read: %2. Its history still has the alerts.</source>
        <translation>Les notifications non envoyées de %1 sont illisibles : %2. Son historique garde les alertes.</translation>
    </message>
    <message>
        <source>The unsent notifications of %1 would not outlast a restart: %2. Check its state folder.</source>
        <translation>Les notifications non envoyées de %1 ne survivraient pas à un redémarrage : %2. Vérifiez son dossier d’état.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer release</source>
        <translation>%1 est endommagé, ou provient d’une version plus récente</translation>
    </message>
    <message>
        <source>The file that was due by %1 has not arrived.</source>
        <translation>Le fichier attendu pour %1 n’est pas arrivé.</translation>
    </message>
    <message>
        <source>The file that is due by %1 has not arrived yet.</source>
        <translation>Le fichier attendu pour %1 n’est pas encore arrivé.</translation>
    </message>
    <message>
        <source>None of the %1 files due by %2 has arrived.</source>
        <translation>Aucun des %1 fichiers attendus pour %2 n’est arrivé.</translation>
    </message>
    <message>
        <source>Check the sender.</source>
        <translation>Vérifiez l’expéditeur.</translation>
    </message>
    <message>
        <source>That would be over a million deadlines. Choose a shorter time.</source>
        <translation>Cela ferait plus d’un million d’échéances. Choisissez une durée plus courte.</translation>
    </message>
    <message>
        <source>The pause has ended.</source>
        <translation>La pause est terminée.</translation>
    </message>
    <message>
        <source>Paused: files are recorded, but no step starts.</source>
        <translation>En pause : les fichiers sont enregistrés, mais aucune étape ne démarre.</translation>
    </message>
    <message>
        <source>A timed pause lasts a year at most. Give a time such as 30m or 2h.</source>
        <translation>Une pause limitée dure un an au plus. Indiquez une durée comme 30m ou 2h.</translation>
    </message>
    <message>
        <source>Until %1.</source>
        <translation>Jusqu’à %1.</translation>
    </message>
    <message>
        <source>Its event is recorded, and waits because the watch is paused. Use resume to go on.</source>
        <translation>Son événement est enregistré et attend, car la surveillance est en pause. Utilisez resume pour continuer.</translation>
    </message>
    <message>
        <source>Its event is recorded, and waits because the watch is paused until %1. Use resume to go on sooner.</source>
        <translation>Son événement est enregistré et attend, car la surveillance est en pause jusqu’à %1. Utilisez resume pour continuer plus tôt.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>cannot be counted</source>
        <translation>impossible à compter</translation>
    </message>
    <message>
        <source>Also process the files that only the new settings cover</source>
        <translation>Traiter aussi les fichiers que seuls les nouveaux réglages couvrent</translation>
    </message>
    <message>
        <source>Otherwise they become known with no event.</source>
        <translation>Sinon, ils deviennent connus sans événement.</translation>
    </message>
    <message>
        <source>Ignore dates: take files of equal size as the same</source>
        <translation>Ignorer les dates&#xa0;: tenir pour identiques les fichiers de même taille</translation>
    </message>
    <message>
        <source>For files that were copied without their modification times.</source>
        <translation>Pour les fichiers copiés sans leur date de modification.</translation>
    </message>
    <message>
        <source>Process the files that are already in the folder</source>
        <translation>Traiter les fichiers déjà présents dans le dossier</translation>
    </message>
    <message>
        <source>That includes those that were processed before. Otherwise all are passed over.</source>
        <translation>Cela inclut ceux déjà traités. Sinon, tous sont ignorés.</translation>
    </message>
    <message>
        <source>Keep the history</source>
        <translation>Conserver l’historique</translation>
    </message>
    <message>
        <source>No file comes twice, and none is lost.</source>
        <translation>Aucun fichier n’arrive deux fois, et aucun n’est perdu.</translation>
    </message>
    <message>
        <source>Start over under a new ID</source>
        <translation>Repartir de zéro sous un nouvel ID</translation>
    </message>
    <message>
        <source>The old history stays on disk.</source>
        <translation>L’ancien historique reste sur le disque.</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Décider plus tard</translation>
    </message>
    <message>
        <source>Saves the settings, and leaves the history as it is.</source>
        <translation>Enregistre les réglages et laisse l’historique tel quel.</translation>
    </message>
    <message>
        <source>The settings are saved, and the watch does not start until you choose Keep the history in its Maintenance tab.</source>
        <translation>Les réglages sont enregistrés, et la surveillance ne démarre pas avant que vous choisissiez Conserver l’historique dans son onglet Maintenance.</translation>
    </message>
    <message>
        <source>These settings are not saved yet. Press OK in the editor, which then offers to keep the history.</source>
        <translation>Ces réglages ne sont pas encore enregistrés. Appuyez sur OK dans l’éditeur, qui propose alors de conserver l’historique.</translation>
    </message>
    <message>
        <source>Undelivered events that are abandoned: %1.</source>
        <translation>Événements non livrés qui sont abandonnés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Files that have not been processed yet, and are abandoned unless you process those already there: %1.</source>
        <translation>Fichiers pas encore traités, abandonnés sauf si vous traitez ceux déjà présents&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The old history stays on disk, under the old ID.</source>
        <translation>L’ancien historique reste sur le disque, sous l’ancien ID.</translation>
    </message>
    <message>
        <source>Save the settings</source>
        <translation>Enregistrer les réglages</translation>
    </message>
    <message>
        <source>Saved history</source>
        <translation>Historique enregistré</translation>
    </message>
    <message>
        <source>The saved history of %1 watches is for other folders. Choose for each.</source>
        <translation>L’historique enregistré de %1 surveillances concerne d’autres dossiers. Choisissez pour chacune.</translation>
    </message>
    <message>
        <source>Keep the history of &quot;%1&quot; for its present folder and filters?</source>
        <translation>Conserver l’historique de «&#xa0;%1&#xa0;» pour son dossier et ses filtres actuels&#xa0;?</translation>
    </message>
    <message>
        <source>Do as chosen</source>
        <translation>Appliquer les choix</translation>
    </message>
    <message>
        <source>Running watches are stopped for this, and then started again.</source>
        <translation>Les surveillances en cours sont arrêtées pour cela, puis redémarrées.</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Restore everything</source>
        <translation>Tout restaurer</translation>
    </message>
    <message>
        <source>Unpack its configuration…</source>
        <translation>Extraire sa configuration…</translation>
    </message>
    <message>
        <source>Writes the configuration that is in the backup to a new file.</source>
        <translation>Écrit la configuration de la sauvegarde dans un nouveau fichier.</translation>
    </message>
    <message>
        <source>Keep the history…</source>
        <translation>Conserver l’historique…</translation>
    </message>
    <message>
        <source>Back to the restore</source>
        <translation>Revenir à la restauration</translation>
    </message>
    <message>
        <source>The history was kept. You can start the watches now.</source>
        <translation>L’historique a été conservé. Vous pouvez démarrer les surveillances.</translation>
    </message>
    <message>
        <source>Carry it over to a changed folder, server or filter.</source>
        <translation>Le reporter sur un dossier, un serveur ou un filtre modifié.</translation>
    </message>
    <message>
        <source>Export for Apache Hop…</source>
        <translation>Exporter pour Apache Hop…</translation>
    </message>
    <message>
        <source>Write a checkpoint with which Hop carries on.</source>
        <translation>Écrire un point de reprise à partir duquel Hop continue.</translation>
    </message>
    <message>
        <source>Redo the files that were moved away</source>
        <translation>Retraiter les fichiers déplacés</translation>
    </message>
    <message>
        <source>They go through the steps again from where they lie now.</source>
        <translation>Ils repassent par les étapes depuis leur emplacement actuel.</translation>
    </message>
    <message>
        <source>Before keeping the history</source>
        <translation>Avant la conservation de l’historique</translation>
    </message>
    <message>
        <source>The checkpoint that was taken over</source>
        <translation>Le point de reprise repris</translation>
    </message>
    <message>
        <source>Before exporting for Hop</source>
        <translation>Avant l’export pour Hop</translation>
    </message>
    <message>
        <source>Removes the selected archives. Hold Shift or Ctrl to select several.</source>
        <translation>Supprime les archives sélectionnées. Maintenez Maj ou Ctrl pour en choisir plusieurs.</translation>
    </message>
    <message>
        <source>Remove these archives of &quot;%1&quot;?</source>
        <translation>Supprimer ces archives de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>That frees %1, and cannot be undone. The present state stays as it is.</source>
        <translation>Cela libère %1 et ne peut pas être annulé. L’état actuel reste tel quel.</translation>
    </message>
    <message>
        <source>Archives: %1. Room that they take: %2.</source>
        <translation>Archives&#xa0;: %1. Place occupée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Saving the settings and the history…</source>
        <translation>Enregistrement des réglages et de l’historique…</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Tout sauvegarder…</translation>
    </message>
    <message>
        <source>Restore everything…</source>
        <translation>Tout restaurer…</translation>
    </message>
    <message>
        <source>Choose one, or add one with the button</source>
        <translation>Choisissez-en un, ou ajoutez-le avec le bouton</translation>
    </message>
    <message>
        <source>Mail server (SMTP)</source>
        <translation>Serveur de messagerie (SMTP)</translation>
    </message>
    <message>
        <source>Encryption:</source>
        <translation>Chiffrement :</translation>
    </message>
    <message>
        <source>Sender:</source>
        <translation>Expéditeur :</translation>
    </message>
    <message>
        <source>Nobody is told of alerts yet, unless this window is open. Add an e-mail, a chat message or a program.</source>
        <translation>Personne n’est encore prévenu des alertes, sauf si cette fenêtre est ouverte. Ajoutez un e-mail, un message de discussion ou un programme.</translation>
    </message>
    <message>
        <source>Mail server:</source>
        <translation>Serveur de messagerie :</translation>
    </message>
    <message>
        <source>Add another address</source>
        <translation>Ajouter une autre adresse</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>What happened, to which watch, since when, and what to do</source>
        <translation>Ce qui s’est passé, pour quelle surveillance, depuis quand, et que faire</translation>
    </message>
    <message>
        <source>JSON:</source>
        <translation>JSON :</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>Tous les champs</translation>
    </message>
    <message>
        <source>You can use: %1</source>
        <translation>Vous pouvez utiliser : %1</translation>
    </message>
    <message>
        <source>Which alerts</source>
        <translation>Quelles alertes</translation>
    </message>
    <message>
        <source>Watches:</source>
        <translation>Surveillances :</translation>
    </message>
    <message>
        <source>All watches</source>
        <translation>Toutes les surveillances</translation>
    </message>
    <message>
        <source>Any tag, or none</source>
        <translation>Toute étiquette, ou aucune</translation>
    </message>
    <message>
        <source>Kinds:</source>
        <translation>Types :</translation>
    </message>
    <message>
        <source>All alerts</source>
        <translation>Toutes les alertes</translation>
    </message>
    <message>
        <source>Remind every:</source>
        <translation>Rappeler toutes les :</translation>
    </message>
    <message>
        <source>New notification</source>
        <translation>Nouvelle notification</translation>
    </message>
    <message>
        <source>Once the watch has recorded a whole day of arrivals, this deadline is tried against them here.</source>
        <translation>Dès que la surveillance aura enregistré une journée entière d’arrivées, cette échéance sera essayée ici.</translation>
    </message>
    <message>
        <source>It would have been on time on the one day that is on record.</source>
        <translation>Elle aurait été tenue le seul jour enregistré.</translation>
    </message>
    <message>
        <source>It would have been late on the one day that is on record.</source>
        <translation>Elle aurait été manquée le seul jour enregistré.</translation>
    </message>
    <message>
        <source>It would have been on time on each of the last %1 days.</source>
        <translation>Elle aurait été tenue chacun des %1 derniers jours.</translation>
    </message>
    <message>
        <source>It would have been on time on each of the last %1 working days.</source>
        <translation>Elle aurait été tenue chacun des %1 derniers jours ouvrés.</translation>
    </message>
    <message>
        <source>It would have been late on %1 of the last %2 days.</source>
        <translation>Elle aurait été manquée %1 des %2 derniers jours.</translation>
    </message>
    <message>
        <source>It would have been late on %1 of the last %2 working days.</source>
        <translation>Elle aurait été manquée %1 des %2 derniers jours ouvrés.</translation>
    </message>
    <message>
        <source>Add a deadline to get an alert when files have not arrived in time.</source>
        <translation>Ajoutez une échéance pour être alerté quand des fichiers n’arrivent pas à temps.</translation>
    </message>
    <message>
        <source>By a time of day</source>
        <translation>Avant une heure donnée</translation>
    </message>
    <message>
        <source>In each period</source>
        <translation>À chaque période</translation>
    </message>
    <message>
        <source>At the end of the month</source>
        <translation>En fin de mois</translation>
    </message>
    <message>
        <source>Due every %1</source>
        <translation>Attendu toutes les %1</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Suggérer</translation>
    </message>
    <message>
        <source>Fills in the days, the time and the number of files that the recorded arrivals would nearly always have met.</source>
        <translation>Remplit les jours, l’heure et le nombre de fichiers que les arrivées enregistrées auraient presque toujours respectés.</translation>
    </message>
    <message>
        <source>Due every:</source>
        <translation>Attendu toutes les :</translation>
    </message>
    <message>
        <source>Grace:</source>
        <translation>Tolérance :</translation>
    </message>
    <message>
        <source>Counted from:</source>
        <translation>Compté depuis :</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Until:</source>
        <translation>Jusqu’à :</translation>
    </message>
    <message>
        <source>Warn ahead by:</source>
        <translation>Préavis :</translation>
    </message>
    <message>
        <source>Days of the month:</source>
        <translation>Jours du mois :</translation>
    </message>
    <message>
        <source>All; -1 is the last</source>
        <translation>Tous ; -1 est le dernier</translation>
    </message>
    <message>
        <source>Count only the ticked days, without holidays</source>
        <translation>Ne compter que les jours cochés, hors jours fériés</translation>
    </message>
    <message>
        <source>That of the watch</source>
        <translation>Celui de la surveillance</translation>
    </message>
    <message>
        <source>It is tried against the recorded arrivals as soon as it is valid.</source>
        <translation>Elle sera essayée sur les arrivées enregistrées dès qu’elle sera valide.</translation>
    </message>
    <message>
        <source>Start no step during:</source>
        <translation>Aucune étape pendant :</translation>
    </message>
    <message>
        <source>Add another pause</source>
        <translation>Ajouter une autre pause</translation>
    </message>
    <message>
        <source>Silence, long waits and pauses</source>
        <translation>Silence, longues attentes et pauses</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Notifications</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Envoyer un test</translation>
    </message>
    <message>
        <source>Sends a sample alert through the notification that is shown.</source>
        <translation>Envoie un exemple d’alerte par la notification affichée.</translation>
    </message>
    <message>
        <source>Monitor&apos;s address:</source>
        <translation>Adresse du moniteur :</translation>
    </message>
    <message>
        <source>Call every:</source>
        <translation>Appeler toutes les :</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Signe de vie</translation>
    </message>
    <message>
        <source>An outside monitor is called while every enabled watch is watching, so it notices when Watchpost itself has stopped.</source>
        <translation>Un moniteur externe est appelé tant que chaque surveillance activée fonctionne ; il remarque ainsi l’arrêt de Watchpost lui-même.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi…</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>Le test a été envoyé.</translation>
    </message>
    <message>
        <source>%1: files were missing</source>
        <translation>%1 : des fichiers manquaient</translation>
    </message>
    <message>
        <source>%1: %2 late</source>
        <translation>%1 : %2 de retard</translation>
    </message>
    <message>
        <source>%1: %2 to spare</source>
        <translation>%1 : %2 d’avance</translation>
    </message>
    <message>
        <source>How each day would have gone</source>
        <translation>Comment chaque jour se serait passé</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Watches paused: %1</source>
        <translation>Surveillances mises en pause : %1</translation>
    </message>
    <message>
        <source>Watches resumed: %1</source>
        <translation>Surveillances reprises : %1</translation>
    </message>
    <message>
        <source>Until it is resumed</source>
        <translation>Jusqu’à la reprise</translation>
    </message>
    <message>
        <source>Pause all watches?</source>
        <translation>Mettre toutes les surveillances en pause ?</translation>
    </message>
    <message>
        <source>Pause &quot;%1&quot;?</source>
        <translation>Mettre « %1 » en pause ?</translation>
    </message>
    <message>
        <source>Files are still recorded, and deadlines still judged. No step starts until the pause ends, also after a restart.</source>
        <translation>Les fichiers sont toujours enregistrés et les échéances évaluées. Aucune étape ne démarre avant la fin de la pause, même après un redémarrage.</translation>
    </message>
    <message>
        <source>How long:</source>
        <translation>Durée :</translation>
    </message>
    <message>
        <source>Late: it was due by %1</source>
        <translation>En retard : attendu pour %1</translation>
    </message>
    <message>
        <source>Came late</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Paused until it is resumed</source>
        <translation>En pause jusqu’à la reprise</translation>
    </message>
    <message>
        <source>Paused until %1</source>
        <translation>En pause jusqu’à %1</translation>
    </message>
    <message>
        <source>Notifications…</source>
        <translation>Notifications…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Mettre en pause…</translation>
    </message>
    <message>
        <source>Goes on recording files, but starts no step.</source>
        <translation>Continue d’enregistrer les fichiers, mais ne démarre aucune étape.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Ends the pause.</source>
        <translation>Met fin à la pause.</translation>
    </message>
    <message>
        <source>An earlier step deletes the file that this step needs. Put this step before it.</source>
        <translation>Une étape précédente supprime le fichier dont cette étape a besoin. Placez cette étape avant elle.</translation>
    </message>
    <message>
        <source>Replacing %1 would remove %2, which the watch needs. Choose another place.</source>
        <translation>Remplacer %1 supprimerait %2, dont la surveillance a besoin. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Nettoyer</translation>
    </message>
    <message>
        <source>Name a [[connection]] of type &quot;smtp&quot;.</source>
        <translation>Indiquez une [[connection]] de type &quot;smtp&quot;.</translation>
    </message>
    <message>
        <source>The connection was lost before the answer came. Check whether it was done before you try again.</source>
        <translation>La connexion a été perdue avant la réponse. Vérifiez si l’opération a eu lieu avant de réessayer.</translation>
    </message>
    <message>
        <source>The folder to which a file is moved when Watchpost gives up on its event.</source>
        <translation>Le dossier où un fichier est déplacé quand Watchpost renonce à son événement.</translation>
    </message>
    <message>
        <source>The event of &quot;%1&quot; has failed: %2 Fix the cause, then retry or discard it.</source>
        <translation>L’événement de « %1 » a échoué : %2 Corrigez la cause, puis réessayez-le ou abandonnez-le.</translation>
    </message>
    <message>
        <source>%1 events have failed. The latest is &quot;%2&quot;: %3 Fix the cause, then retry or discard them.</source>
        <translation>%1 événements ont échoué. Le dernier est « %2 » : %3 Corrigez la cause, puis réessayez-les ou abandonnez-les.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held as unusual: %2 Look at it, then release or discard it.</source>
        <translation>« %1 » est retenu comme inhabituel : %2 Examinez-le, puis libérez-le ou abandonnez-le.</translation>
    </message>
    <message>
        <source>%1 files are held as unusual. The latest is &quot;%2&quot;: %3 Look at them, then release or discard them.</source>
        <translation>%1 fichiers sont retenus comme inhabituels. Le dernier est « %2 » : %3 Examinez-les, puis libérez-les ou abandonnez-les.</translation>
    </message>
    <message>
        <source>It waits for its stability check, which needs %1 with no change.</source>
        <translation>Il attend son contrôle de stabilité, qui demande %1 sans changement.</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 octet</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 octets</translation>
    </message>
    <message>
        <source>Its size is %1, and minimum_size asks for %2. It will come when it has grown.</source>
        <translation>Sa taille est de %1, et minimum_size demande %2. Il viendra quand il aura grandi.</translation>
    </message>
    <message>
        <source>Some files in %1 may be missing from its listing. %2. Move files away, or have the server&apos;s limit raised.</source>
        <translation>Certains fichiers de %1 manquent peut-être dans sa liste. %2. Déplacez des fichiers, ou faites relever la limite du serveur.</translation>
    </message>
    <message>
        <source>It has more than one file.</source>
        <translation>Elle contient plus d’un fichier.</translation>
    </message>
    <message>
        <source>The checkpoint for Hop is in %1. Hop reads it as %3.json in its state directory. Known files: %2.</source>
        <translation>Le point de reprise pour Hop est dans %1. Hop le lit comme %3.json dans son répertoire d’état. Fichiers connus : %2.</translation>
    </message>
    <message>
        <source>Gave up sending an alert.</source>
        <translation>L’envoi d’une alerte a été abandonné.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 files due by %3 arrived so far.</source>
        <translation>Il n’y a pour l’instant que %1 des %2 fichiers attendus pour %3.</translation>
    </message>
    <message>
        <source>1 event has failed. Fix the cause, then use retry.</source>
        <translation>1 événement a échoué. Corrigez la cause, puis utilisez retry.</translation>
    </message>
    <message>
        <source>%1 events have failed. Fix the cause, then use retry.</source>
        <translation>%1 événements ont échoué. Corrigez la cause, puis utilisez retry.</translation>
    </message>
    <message>
        <source>1 file was already there, and was passed over.</source>
        <translation>1 fichier était déjà là et a été ignoré.</translation>
    </message>
    <message>
        <source>%1 files were already there, and were passed over.</source>
        <translation>%1 fichiers étaient déjà là et ont été ignorés.</translation>
    </message>
    <message>
        <source>To process such files, use reprocess, or first_start = &quot;EMIT_EXISTING&quot; (--existing) on a first start.</source>
        <translation>Pour traiter ces fichiers, utilisez reprocess, ou first_start = &quot;EMIT_EXISTING&quot; (--existing) au premier démarrage.</translation>
    </message>
    <message>
        <source>Its %1 event will be tried again, after attempt %2 of %3. Step %4 said: %5</source>
        <translation>Son événement %1 sera réessayé, après la tentative %2 sur %3. L’étape %4 a dit : %5</translation>
    </message>
    <message>
        <source>Watchpost gave up on its %1 event, which waits for retry or discard. Step %2 said: %3</source>
        <translation>Watchpost a renoncé à son événement %1, qui attend d’être réessayé ou abandonné. L’étape %2 a dit : %3</translation>
    </message>
    <message>
        <source>This line is in another encoding.</source>
        <translation>Cette ligne utilise un autre encodage.</translation>
    </message>
    <message>
        <source>The watch &quot;%1&quot; takes the files from there, and they come back to this watch, without end. Choose another folder, or filters that keep them apart.</source>
        <translation>La surveillance « %1 » y prend les fichiers, et ils reviennent sans fin à cette surveillance. Choisissez un autre dossier, ou des filtres qui les séparent.</translation>
    </message>
    <message>
        <source>The watch &quot;%1&quot; also moves or deletes files like &quot;%2&quot; there, and whichever comes second misses them. Give the two different filters, or put all steps into one watch.</source>
        <translation>La surveillance « %1 » y déplace ou supprime aussi des fichiers comme « %2 », et celle qui arrive en second les manque. Donnez-leur des filtres différents, ou mettez toutes les étapes dans une seule surveillance.</translation>
    </message>
    <message>
        <source>There is no field %1 here, so it stays as it is written.</source>
        <translation>Il n’y a pas de champ %1 ici, il reste donc tel qu’il est écrit.</translation>
    </message>
    <message>
        <source>A path takes :name, :stem, :extension or :folder, and the date a format, as in {date:%Y-%m}.</source>
        <translation>Un chemin prend :name, :stem, :extension ou :folder, et la date un format, comme {date:%Y-%m}.</translation>
    </message>
    <message>
        <source>Only the topics of a group have it. Add the watch to a [[group]].</source>
        <translation>Seuls les sujets d’un groupe l’ont. Ajoutez la surveillance à un [[group]].</translation>
    </message>
    <message>
        <source>Only a command with produces has it.</source>
        <translation>Seule une commande avec produces l’a.</translation>
    </message>
    <message>
        <source>The nearest is {%1}.</source>
        <translation>Le plus proche est {%1}.</translation>
    </message>
    <message>
        <source>Use one such as {short_filename} or {date}, or capture it from the path, as in fields = &apos;(?&lt;%1&gt;[^_/]+)_&apos;.</source>
        <translation>Utilisez-en un comme {short_filename} ou {date}, ou capturez-le dans le chemin, comme avec fields = &apos;(?&lt;%1&gt;[^_/]+)_&apos;.</translation>
    </message>
    <message>
        <source>This step has %1.</source>
        <translation>Cette étape a %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken literally. Write a variable with braces: ${%2}.</source>
        <translation>« %1 » est pris littéralement. Écrivez une variable avec des accolades : ${%2}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Windows path. Write the path on this machine, such as /mnt/share/in, where the share is mounted.</source>
        <translation>« %1 » est un chemin Windows. Écrivez le chemin où le partage est monté sur cette machine, par exemple /mnt/share/in.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as a path on this machine. For a server, use a [[connection]], or a root like sftp://%2/%3.</source>
        <translation>« %1 » est pris pour un chemin de cette machine. Pour un serveur, utilisez une [[connection]], ou une racine comme sftp://%2/%3.</translation>
    </message>
    <message>
        <source>There is no file %1. Create it, or correct the path. A relative path starts at the configuration&apos;s folder.</source>
        <translation>Le fichier %1 n’existe pas. Créez-le, ou corrigez le chemin. Un chemin relatif part du dossier de la configuration.</translation>
    </message>
    <message>
        <source>No shell splits an item at its spaces. Write one item for each argument: %1</source>
        <translation>Aucun shell ne coupe un élément à ses espaces. Écrivez un élément par argument : %1</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; cannot be found, or may not be run. Install it, or write its whole path and check its permissions.</source>
        <translation>Le programme « %1 » est introuvable ou ne peut pas être exécuté. Installez-le, ou écrivez son chemin complet et vérifiez ses droits.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a regular expression, but is matched literally, as a wildcard. Write it like &quot;*.txt&quot;, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>« %1 » ressemble à une expression régulière, mais est comparé littéralement, comme un joker. Écrivez-le comme &quot;*.txt&quot;, ou mettez pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one pattern, and is matched literally. For several, write a list: %2</source>
        <translation>« %1 » est un seul motif, comparé littéralement. Pour plusieurs, écrivez une liste : %2</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Write &quot;%2&quot; for any one character there, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>Dans un joker, %1 est comparé littéralement. Écrivez &quot;%2&quot; pour un caractère quelconque à cet endroit, ou mettez pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>A pattern has no fields, so %1 is matched literally. Write &quot;%2&quot;.</source>
        <translation>Un motif n’a pas de champs, %1 est donc comparé littéralement. Écrivez &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is probably a wildcard, but is read as a regular expression. Set pattern_syntax = &quot;WILDCARD&quot;, or write &apos;%2&apos;.</source>
        <translation>« %1 » est sans doute un joker, mais est lu comme une expression régulière. Mettez pattern_syntax = &quot;WILDCARD&quot;, ou écrivez &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>As a wildcard, &quot;%1&quot; would match: set pattern_syntax = &quot;WILDCARD&quot;.</source>
        <translation>Comme joker, « %1 » correspondrait : mettez pattern_syntax = &quot;WILDCARD&quot;.</translation>
    </message>
    <message>
        <source>As a regular expression, &quot;%1&quot; would match: set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>Comme expression régulière, « %1 » correspondrait : mettez pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>Further faults are not listed. Fix these first.</source>
        <translation>Les autres erreurs ne sont pas listées. Corrigez d’abord celles-ci.</translation>
    </message>
    <message>
        <source>There is no such file. Make it with &quot;watchpost-cli init FOLDER&quot;, name another with --config, or watch one folder with &quot;watchpost-cli run FOLDER&quot;.</source>
        <translation>Ce fichier n’existe pas. Créez-le avec &quot;watchpost-cli init DOSSIER&quot;, indiquez-en un autre avec --config, ou surveillez un dossier avec &quot;watchpost-cli run DOSSIER&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time. Write milliseconds, or text like &quot;30s&quot;, &quot;5m&quot;, &quot;1.5h&quot; or &quot;1d&quot;.</source>
        <translation>« %1 » n’est pas une durée. Écrivez des millisecondes, ou un texte comme &quot;30s&quot;, &quot;5m&quot;, &quot;1.5h&quot; ou &quot;1d&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write bytes, or text like &quot;10MB&quot; or &quot;1.5GiB&quot;.</source>
        <translation>« %1 » n’est pas une taille. Écrivez des octets, ou un texte comme &quot;10MB&quot; ou &quot;1.5GiB&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is blank, so a new history would start in another folder. Set the variable, or give it a default, as in ${NAME:-/var/lib/watchpost}.</source>
        <translation>« %1 » est vide, un nouvel historique commencerait donc dans un autre dossier. Définissez la variable, ou donnez-lui une valeur par défaut, comme ${NAME:-/var/lib/watchpost}.</translation>
    </message>
    <message>
        <source>%1 is blank, which leaves &quot;%2&quot;. Set the variable, or give it a default, as in ${NAME:-/srv/files}.</source>
        <translation>%1 est vide, ce qui laisse « %2 ». Définissez la variable, ou donnez-lui une valeur par défaut, comme ${NAME:-/srv/files}.</translation>
    </message>
    <message>
        <source>A real run writes to %1 on the server.</source>
        <translation>Une exécution réelle écrit dans %1, sur le serveur.</translation>
    </message>
    <message>
        <source>Write: %1</source>
        <translation>Écrivez&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a shell, and none is used: the program gets it as text.</source>
        <translation>«&#xa0;%1&#xa0;» demande un shell, or aucun n’est utilisé&#xa0;: le programme le reçoit comme du texte.</translation>
    </message>
    <message>
        <source>See its output.</source>
        <translation>Consultez sa sortie.</translation>
    </message>
    <message>
        <source>%1 was ended by signal %2.</source>
        <translation>%1 a été interrompu par le signal %2.</translation>
    </message>
    <message>
        <source>%1 ended with exit code %2.</source>
        <translation>%1 s’est terminé avec le code de sortie %2.</translation>
    </message>
    <message>
        <source>This folder is on the server.</source>
        <translation>Ce dossier est sur le serveur.</translation>
    </message>
    <message>
        <source>This folder is on the server %1.</source>
        <translation>Ce dossier est sur le serveur %1.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Search this page</source>
        <translation>Rechercher dans cette page</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>New topic…</source>
        <translation>Nouveau sujet…</translation>
    </message>
    <message>
        <source>Makes a watch, and adds it to this group.</source>
        <translation>Crée une surveillance et l’ajoute à ce groupe.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune clé</translation>
    </message>
    <message>
        <source>The topics have no file to try the key on.</source>
        <translation>Les sujets n’ont aucun fichier sur lequel essayer la clé.</translation>
    </message>
    <message>
        <source>This folder is on the computer that runs the watch.</source>
        <translation>Ce dossier est sur l’ordinateur qui exécute la surveillance.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Dupliquer %1</translation>
    </message>
    <message>
        <source>Choose the folder of the copy. The original watches %1.</source>
        <translation>Choisissez le dossier de la copie. L’original surveille %1.</translation>
    </message>
    <message>
        <source>It starts when you save the group.</source>
        <translation>Elle démarre quand vous enregistrez le groupe.</translation>
    </message>
    <message>
        <source>New topic</source>
        <translation>Nouveau sujet</translation>
    </message>
    <message>
        <source>Rewrites the command as sh -c, with each field as an argument, so that file names stay text.</source>
        <translation>Réécrit la commande en sh -c, avec chaque champ en argument, pour que les noms de fichiers restent du texte.</translation>
    </message>
    <message>
        <source>Use a shell</source>
        <translation>Utiliser un shell</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Choisir un dossier</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>If the watch has failed, it is then started again.</source>
        <translation>Si la surveillance a échoué, elle est ensuite redémarrée.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Show the first topic</source>
        <translation>Afficher le premier sujet</translation>
    </message>
    <message>
        <source>Watch:</source>
        <translation>Surveillance&#xa0;:</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>Coché</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>Non coché</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Dupliquer…</translation>
    </message>
    <message>
        <source>Makes a watch with the same settings and steps, for another folder.</source>
        <translation>Crée une surveillance avec les mêmes réglages et étapes, pour un autre dossier.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>The language changes when you next start Watchpost.</source>
        <translation>La langue changera au prochain démarrage de Watchpost.</translation>
    </message>
    <message>
        <source>Show the watches</source>
        <translation>Voir les surveillances</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 autres</translation>
    </message>
    <message>
        <source>Stop these %1 watches?</source>
        <translation>Arrêter ces %1 surveillances ?</translation>
    </message>
    <message>
        <source>No file is taken until they start again. What comes meanwhile is found then.</source>
        <translation>Aucun fichier n’est pris avant leur redémarrage. Ce qui arrive entre-temps sera trouvé à ce moment-là.</translation>
    </message>
    <message>
        <source>Pause these %1 watches?</source>
        <translation>Mettre ces %1 surveillances en pause ?</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>à l’instant</translation>
    </message>
    <message>
        <source>Says that you have seen it. It stays on the list until it is fixed.</source>
        <translation>Indique que vous l’avez vu. Le problème reste dans la liste jusqu’à sa correction.</translation>
    </message>
    <message>
        <source>%1 watches</source>
        <translation>%1 surveillances</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>À traiter</translation>
    </message>
    <message>
        <source>On time: due by %1, and came at %2.</source>
        <translation>À l’heure : échéance %1, arrivée %2.</translation>
    </message>
    <message>
        <source>Late: due by %1, but came at %2.</source>
        <translation>En retard : échéance %1, arrivée %2.</translation>
    </message>
    <message>
        <source>Due by %1. Files so far: %2 of %3.</source>
        <translation>Échéance %1. Fichiers reçus : %2 sur %3.</translation>
    </message>
    <message>
        <source>Missing since %1. Files so far: %2 of %3.</source>
        <translation>Manquant depuis %1. Fichiers reçus : %2 sur %3.</translation>
    </message>
    <message>
        <source>Files came</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>À l’heure</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquant</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>En échec : %1</translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation>Retenus : %1</translation>
    </message>
    <message>
        <source>Deadlines missed: %1 of %2</source>
        <translation>Échéances manquées : %1 sur %2</translation>
    </message>
    <message>
        <source>Its history cannot be read.</source>
        <translation>Son historique est illisible.</translation>
    </message>
    <message>
        <source>Not ready yet: %1. Ready, but not delivered yet: %2.</source>
        <translation>Pas encore prêts : %1. Prêts, mais pas encore livrés : %2.</translation>
    </message>
    <message>
        <source>Last came</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 problème</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 problèmes</translation>
    </message>
    <message>
        <source>Acknowledged: %1</source>
        <translation>Acquittés : %1</translation>
    </message>
    <message>
        <source>The worst %1 are listed.</source>
        <translation>Les %1 plus graves sont affichés.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Aucune alerte</translation>
    </message>
    <message>
        <source>But 1 watch is not running.</source>
        <translation>Mais 1 surveillance est à l’arrêt.</translation>
    </message>
    <message>
        <source>But %1 watches are not running.</source>
        <translation>Mais %1 surveillances sont à l’arrêt.</translation>
    </message>
    <message>
        <source>But no watch is enabled.</source>
        <translation>Mais aucune surveillance n’est activée.</translation>
    </message>
    <message>
        <source>But 1 file is being retried.</source>
        <translation>Mais 1 fichier est en cours de relance.</translation>
    </message>
    <message>
        <source>But %1 files are being retried.</source>
        <translation>Mais %1 fichiers sont en cours de relance.</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>Tout va bien</translation>
    </message>
    <message>
        <source>Nothing is late, and nothing has failed.</source>
        <translation>Aucun retard, aucun échec.</translation>
    </message>
    <message>
        <source>No watch matches.</source>
        <translation>Aucune surveillance ne correspond.</translation>
    </message>
    <message>
        <source>Shows today&apos;s files and deadlines, hour by hour.</source>
        <translation>Affiche les fichiers et les échéances du jour, heure par heure.</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 jours</translation>
    </message>
    <message>
        <source>Shows how each of the last 30 days went.</source>
        <translation>Affiche le bilan de chacun des 30 derniers jours.</translation>
    </message>
    <message>
        <source>Shows only the watches whose files are late.</source>
        <translation>N’affiche que les surveillances dont les fichiers sont en retard.</translation>
    </message>
    <message>
        <source>Shows only the watches that have failed files, or cannot work.</source>
        <translation>N’affiche que les surveillances qui ont des fichiers en échec ou ne peuvent pas fonctionner.</translation>
    </message>
    <message>
        <source>Shows only the watches with files that are not ready, or not delivered yet.</source>
        <translation>N’affiche que les surveillances dont des fichiers ne sont pas encore prêts ou livrés.</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>Shows only the watches that are not running.</source>
        <translation>N’affiche que les surveillances à l’arrêt.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Shows only the watches with these words in their name, tags, state or last file.</source>
        <translation>N’affiche que les surveillances dont le nom, les étiquettes, l’état ou le dernier fichier contiennent ces mots.</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Bloquée</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Silencieuse</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Désactivée</translation>
    </message>
    <message>
        <source>Only the events of this time are shown. Click to show all.</source>
        <translation>Seuls les événements de cette période sont affichés. Cliquez pour tout afficher.</translation>
    </message>
    <message>
        <source>No such file came in this time.</source>
        <translation>Aucun fichier de ce type n’est arrivé pendant cette période.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>No tag</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>Save the file with Unix or Windows line ends.</source>
        <translation>Enregistrez le fichier avec des fins de ligne Unix ou Windows.</translation>
    </message>
    <message>
        <source>The + button adds a line for each.</source>
        <translation>Le bouton + ajoute une ligne pour chacun.</translation>
    </message>
    <message>
        <source>{filename} and {local_file} are whole paths, so all their folders would be made below the destination. Write {short_filename} or {local_file:name}.</source>
        <translation>{filename} et {local_file} sont des chemins complets, donc tous leurs dossiers seraient créés sous la destination. Écrivez {short_filename} ou {local_file:name}.</translation>
    </message>
    <message>
        <source>Only &quot;~/&quot; stands for a home folder. Write the whole path, or &quot;~/%1&quot; if it is in your own.</source>
        <translation>Seul &quot;~/&quot; désigne un dossier personnel. Écrivez le chemin complet, ou &quot;~/%1&quot; s’il se trouve dans le vôtre.</translation>
    </message>
    <message>
        <source>This is a folder, and its %1 is taken literally. Put the pattern into include, and set recursive for subfolders.</source>
        <translation>C’est un dossier, et son %1 est pris littéralement. Mettez le motif dans include, et activez recursive pour les sous-dossiers.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one pattern, and is matched literally. For several, add a deadline for each: %2</source>
        <translation>« %1 » est un seul motif, comparé littéralement. Pour plusieurs, ajoutez une échéance pour chacun : %2</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Put the names to leave out into exclude, or set pattern_syntax = &quot;REGEXP&quot;.</source>
        <translation>Dans un joker, %1 est comparé littéralement. Mettez les noms à écarter dans exclude, ou définissez pattern_syntax = &quot;REGEXP&quot;.</translation>
    </message>
    <message>
        <source>In a wildcard, %1 is matched literally. Write &quot;%2&quot;, and set ignore_case = true.</source>
        <translation>Dans un joker, %1 est comparé littéralement. Écrivez &quot;%2&quot; et définissez ignore_case = true.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must match the whole name, and not only a part of it. Write &apos;%2&apos;.</source>
        <translation>« %1 » doit correspondre au nom entier, et pas seulement à une partie. Écrivez &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is blank, so the configuration&apos;s own folder would be watched. Set the variable, or give it a default, as in ${NAME:-/srv/files}.</source>
        <translation>« %1 » est vide, donc le dossier de la configuration lui-même serait surveillé. Définissez la variable ou donnez-lui une valeur par défaut, comme dans ${NAME:-/srv/files}.</translation>
    </message>
    <message>
        <source>A step has given it a private name. That step&apos;s watch finishes it, also after a crash. If it stays, look at it, and rename or remove it.</source>
        <translation>Une étape lui a donné un nom privé. La surveillance de cette étape la termine, même après un plantage. S’il reste ainsi, examinez-le, puis renommez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>The discarded version of &quot;%1&quot; is kept as %2, because its name has been taken again.</source>
        <translation>La version abandonnée de «&#xa0;%1&#xa0;» est conservée sous %2, car son nom est de nouveau pris.</translation>
    </message>
    <message>
        <source>A program has its sidecar &quot;%1&quot; open for writing, so its next step waits until that is closed.</source>
        <translation>Un programme a ouvert son fichier compagnon «&#xa0;%1&#xa0;» en écriture&#xa0;; l’étape suivante attend donc sa fermeture.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left under a private name by a move, and has its name back.</source>
        <translation>Un déplacement avait laissé «&#xa0;%1&#xa0;» sous un nom privé&#xa0;; il a retrouvé le sien.</translation>
    </message>
    <message>
        <source>Warning: a step is half done for &quot;%1&quot;, which may have the hidden name %2. Run the watch first, or rename that file afterwards.</source>
        <translation>Attention&#xa0;: une étape est à moitié faite pour «&#xa0;%1&#xa0;», qui peut porter le nom caché %2. Lancez d’abord la surveillance, ou renommez ce fichier ensuite.</translation>
    </message>
    <message>
        <source>Its %1 event will be tried again, and has used no attempt. Step %2 said: %3</source>
        <translation>Son événement %1 sera retenté, et n’a consommé aucune tentative. L’étape %2 a indiqué&#xa0;: %3</translation>
    </message>
</context>
</TS>

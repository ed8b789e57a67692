# What GCC, ld, glibc, make and bash print in other languages, for the phrases that signs rely on.
# A * stands for a quoted name that the translation puts elsewhere. MSVC is read by its codes.

"fatal error:":
  ["schwerwiegender Fehler:", "error fatal:", "erreur fatale:", "erreur fatale :", "errore fatale:", "erro fatal:",
   "фатальная ошибка:", "критична помилка:", "ödesdigert fel:", "ölümcül hata:", "致命的エラー:", "致命错误:", "嚴重錯誤:"]
" error:":
  [" Fehler:", " erreur:", " erreur :", " errore:", " erro:", " ошибка:", " помилка:", " błąd:", " fel:", " hata:",
   " エラー:", " 错误:", " 錯誤:", " 오류:"]
" warning:":
  [" Warnung:", " aviso:", " attention:", " attention :", " avertissement:", " avertissement :", " attenzione:",
   " предупреждение:", " попередження:", " varning:", " UYARI:", " 警告:"]
undefined reference to symbol:
  [référence au symbole non défini, référence au symbole inconnu, неопределённая ссылка на символ,
   невизначене посилання на символ]
undefined reference to:
  ["Warnung: undefinierter Verweis auf", nicht definierter Verweis auf, Nicht definierter Verweis auf,
   undefinierter Verweis auf, référence indéfinie vers, riferimento non definito a, referência não definida para,
   referência indefinida a, неопределённая ссылка на, невизначене посилання, odefinierad referens till]
undefined reference to *:
  [referencia a *sin definir, 对*未定义的引用, "*に対する定義されていない参照です", "*için tanımsız başvuru"]
cannot find -l:
  [no se puede encontrar -l, ne peut pas trouver -l, ne peut trouver -l, impossibile trovare -l,
   não foi possível localizar -l, невозможно найти -l, не вдалося знайти -l, kan inte hitta -l, 找不到 -l]
error adding symbols:
  [error al añadir símbolos, erreur lors de l'ajout de symboles, erro ao adicionar símbolos,
   ошибка добавления символов, 无法添加符号, 無法加入符號]
recompile with -fPI:
  [recompile con -fPI, recompilez avec -fPI, перекомпилируйте с параметром -fPI, kompilera om med -fPI,
   виконайте повторне збирання з -fPI]
recompile with -fPIC: [-fPIC を付けて再コンパイル]
hidden symbol * isn't defined: [symbole caché *n'est pas défini, скрытый символ *не определён]
No such file or directory:
  [Datei oder Verzeichnis nicht gefunden, No existe el fichero o el directorio, No existe el archivo o el directorio,
   Aucun fichier ou dossier de ce type, Aucun fichier ou dossier de ce nom, File o directory non esistente,
   Arquivo ou diretório inexistente, Arquivo ou diretório não encontrado, Nie ma takiego pliku ani katalogu,
   Нет такого файла или каталога, Немає такого файла або каталогу, Filen eller katalogen finns inte,
   Böyle bir dosya ya da dizin yok, そのようなファイルやディレクトリはありません, 그런 파일이나 디렉터리가 없습니다,
   没有那个文件或目录, 沒有此一檔案或目錄]
cannot open shared object file:
  [Kann die Shared-Object-Datei nicht öffnen, no se puede abrir el fichero del objeto compartido,
   Ne peut ouvrir le fichier d'objet partagé, impossibile aprire il file oggetto condiviso,
   não é possível abrir arquivo compartilhado, nie można otworzyć pliku obiektu dzielonego,
   невозможно открыть разделяемый объектный файл, 共有オブジェクトファイルを開けません, 동적 오브젝트 파일을 열 수 없습니다,
   无法打开共享对象文件, 無法開啟共用物件]
command not found:
  [Kommando nicht gefunden, Befehl nicht gefunden, orden no encontrada, commande introuvable, comando non trovato,
   comando não encontrado, nie znaleziono polecenia, команда не найдена, コマンドが見つかりません, 명령어를 찾을 수 없음,
   未找到命令, 命令未找到, 指令找不到]
is not recognized:
  [不是内部或外部命令, 不是內部或外部命令, ist entweder falsch geschrieben, n'est pas reconnu, no se reconoce como,
   não é reconhecido, non è riconosciuto, не является внутренней]
No rule to make target:
  ["Keine Regel vorhanden, um das Ziel", No hay ninguna regla para construir el objetivo,
   Aucune règle pour fabriquer la cible, Nessuna regola per generare l'obiettivo, Sem regra para processar o alvo,
   Brak reguł do zrobienia obiektu, Нет правила для сборки цели, 没有规则可制作目标, 沒有規則可製作目標]
has no member named:
  [hat kein Element namens, n'a pas de membre nommé, no tiene un miembro llamado, не содержит элемента с именем,
   har ingen medlem med namnet]
does not name a type:
  [bezeichnet keinen Typ, no nombra a un tipo, ne nomme pas un type, не является именем типа,
   är inte namnet på en typ, 不是一个类型名, 沒有命名一個類型]
was not declared:
  [wurde in diesem Gültigkeitsbereich nicht definiert, wurde in diesem Gültigkeitsbereich nicht deklariert,
   n'a pas été déclaré, no se declaró, 在此作用域中尚未声明]
expected primary-expression:
  [übergeordneter Ausdruck erwartet, se esperaba una expresión primaria, expression primaire attendue,
   ожидалось primary-expression, 需要元表达式]
unrecognized command-line option: [nicht erkannte Kommandozeilenoption, unbekannte Kommandozeilenoption]
unrecognized command-line option *: [option *non reconnue sur la ligne de commande]
cannot execute: [ne peut exécuter, det går inte att köra, не вдалося виконати]
cannot execute *: ["*kann nicht ausgeführt werden"]
Killed signal terminated program:
  [Signal Getötet hat Programm, la señal Terminado (killed) terminó el programa,
   le signal Processus arrêté a terminé le programme, 已杀死 signal terminated program]

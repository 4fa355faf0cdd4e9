"""The deflate dictionary of version 1 links. Changing one byte of it breaks every link ever shared."""

LINK_WORDS = (
    b"station signal crew ship engine orbit colony planet court queen king throne crown prince council empire "
    b"village forest mountain river harbour island winter summer storm flood fire shadow blood bone stone iron "
    b"ancient strange stranger missing hidden secret ritual cult priest temple tower castle garden house door "
    b"children mother father daughter brother sister family people anyone everyone someone nobody nothing "
    b"something everything morning evening tonight midnight night light dark water world years hours days "
    b"three seven first last next only still never always again already almost every other another little "
    b"against between beneath through under over after before until while since because without about around "
    b"inside behind begins returns wakes knows wants comes makes takes found find keep stop must will would could "
    b"should cannot there their them they these those this that what when where which who whose have has been "
    b"were was are is not but and for from with into your you ation ment ness ight ould ough ing the ed the "
    b"players heroes Guide Omen Doom the city of the dead. The end in the old on the sea to the at the "
    b'monstrous personal political environmental magical cosmic dark-fantasy starfaring court-intrigue disaster"'
    b',"table":{"name":"","nouns":["","verbs":["'
    b',"options":{"table_dice":true,"pressure":true,"twists":true,"foresight":false,"players_time":"vague",'
    b'"players_clues":true}}'
    b',"engines":[{"name":"The ","kind":"","pace":{"start":-2,"dice":1,"sides":12,"rise":1,"successes_per_rise":2,'
    b'"ceiling":8},"table":"","split":true,"every":3,"omens":[0],"adds_omen":true,"takes_moment":true}]'
    b'{"about":{"title":"The ","author":"","link":"https://.itch.io/","premise":"The ","notes":"The "},'
    b'"clock":{"doom":"The ","plan":{"sessions":2,"minutes":180},"moments":12,"interval":30,"softer":true,'
    b'"omens":[{"name":"The ","description":"The ","secret":true},{"name":"The "},{"name":"A "}]}}'
)

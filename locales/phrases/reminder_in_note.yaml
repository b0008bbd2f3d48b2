# Regular expressions, without case. They only say where a note's request for a reminder may be; the parser reads it.

request: '\b(?:me (?:lembr|avis|cobr|cutu[cq])|(?:lembr|avis)[ae]-me|lembrete|n[aã]o me deix[ae] esquecer)'
clause_break: '[,;!\n]|\.\s|\s(?:e|a[ií])\s'

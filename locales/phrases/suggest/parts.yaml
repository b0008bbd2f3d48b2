# The phrases that open each part of a note. See words.yaml for the notation.
markers:
  because:
    - '<because>'
  purpose:
    - '(?:para|a fim de) (?:nao )?<infinitive>'
    - 'for (?:better|faster|more|less|fewer)|so that|in order to|to avoid'
  # What ends a reason, or shows that the remark after a statement is not one.
  not_a_reason:
    - '<instead>|<next_label>|<start>(?:falta|preciso|precisamos) <infinitive>'
    - '<clause>(?:entao )?(?:melhor|use|usa|usar|tem que)|<clause>(?:ok|beleza|ne|viu|k{3,}|mesmo)$'
  remedy:
    - '<instead>(?: [,:])?(?: <use>)?'
    - '<clause>(?:entao )?(?:e )?(?:melhor|tem que)(?: e)?(?= <infinitive>)'
    - '<clause>(?:entao )?(?:use|usa|usar|prefira|try|consider)'
  over:
    - '<rather>|(?:, )?e nao(?= (?:<article>|<w>$))|over'
  occasion:
    - 'quando|sempre que|toda vez que|depois (?:que|de|d[oa])|durante|enquanto|when|whenever|while|during|after'
  condition:
    - 'se|quando|sempre|toda|antes|depois|if|when'
  setting:
    - '(?:n[oa]s?|em(?! vez| lugar)|num|numa|para|durante|quando|ao(?! inves)|in|on|for|when|during)(?! lugar)(?: <w>){1,7} [,:]'
  # What announces a decision, lesson or idea without being part of it.
  frame:
    - '(?:ficou |foi |esta )?(?:decidi(?:mos|u|do|ram)?|resolv(?:i|emos|eu)|combin(?:amos|ei|ado|ou)|defini(?:mos|do|u)?|acordado|acordamos|acertado|acertamos|alinhado|alinhamos|opt(?:ei|amos|ou)|escolh(?:i|emos|eu)|fechado|fech(?:amos|ei)(?! (?:o|a|os|as) )|(?:batemos|bati|bateu) o martelo|martelo batido|decisao(?: tomada| final)?)(?: (?:por|pel[oa]s?|em|com|de)(?= )(?!(?: <w>){1,5} (?:que|:) )|<announces>)'
    - '(?:vamos|vou) (?:ficar com|de)|ficamos com'
    - '(?:aprend(?:i|emos|eu)|descobri(?:mos|u)?|perceb(?:i|emos|eu)|entend(?:i|emos|er)|notei|reparei|saquei|me toquei|me dei conta|caiu a ficha|a ficha caiu|agora (?:eu )?sei|conclui(?:mos)?|constatei|vivendo e aprendendo)<announces>'
    - '(?:(?:ficou|fica) (?:a|o|de) )?(?:licao|aprendizado|insight|dica|til|moral da historia|nota mental|para (?:a )?proxima(?: vez)?)(?: <w>){0,4} [,:-]'
    - 'licao aprendida|ficou (?:o aprendizado|a licao)'
    - '(?:tive uma )?(?:ideia|sugestao|proposta|idea)(?: <w>){0,2} [:-]|tive (?:uma|a) ideia(?: de)?|💡'
    - 'e se(?: <we>)?|que tal|(?:seria|ia ser) <nice>(?: se)?|(?:estou|to|estava|ando|andei) pensando em|pensei em|(?:estou|to) com vontade de|(?:dava|daria) para|(?:<we> )?(?:podia|poderia|podiamos|poderiamos)|queria|quem sabe|qualquer (?:hora|dia)'
    - '(?:decided|chose|selected|agreed)(?: to| on| that)?|(?:learn(?:ed|t)|realized|realised|discovered|found out|turns out|remember|note)(?: that)?(?= )|(?:lesson learned|lesson|next time|actually)(?: [,:])?|what if(?: we| i)?'
  afterthought:
    - '<because>|depois|ontem|hoje'
  realisation:
    - 'perceb\w+|entend\w+|notei|reparei|saquei|toquei|ficha|dei conta|descobr\w+|insight|conclu\w+|sacada|reali[sz]ed|discovered|turns'
  advice:
    - 'sempre|nunca|melhor|evitar?|evite|precisa|tem que|basta|antes de|senao|se nao|usar?|use|da para|always|never|should|must|avoid'
    - '<clause><infinitive>'
  next_step:
    - '<next_label>'
    - '<clause>(?:e |mas )?(?:agora |ainda |so )?(?:falta|faltou|preciso|precisamos|tenho que|temos que|fiquei de|ficamos de|lembrar de|nao esquecer de)(?= <infinitive> )'
  interjection:
    - '^(?:(?:ah|ai|olha|olha so|entao|bom|gente|pessoal|galera|cara|mano|opa|oi|ola|bom dia|boa tarde|boa noite|nossa|putz|bah|oxe|uai|eita|tipo|obs|fyi) [,!:;.] ?)+'
    - '^(?:bom dia|boa tarde|boa noite|oi|ola)$'
  # What opens a line that carries on the sentence of the line before; with a comma, if it is also a `contrast`.
  continuation:
    - 'porque|pois|ja que|visto que|uma vez que|dado que|por (?:causa|conta) d[eoa]s?|devido ao?s?|because|mas|porem|so que|senao|entao|por isso'
  contrast:
    - 'pois|mas|porem|so que|senao|entao|por isso'
  # What makes a replacement a plan of one's own, where others are advice.
  commitment:
    - '(?:vamos|vou|iremos|<we> vai)(?: mesmo)? (?:<swap>|<move>|<quit>|mudar|passar|sair|<use>)'
  title_opening:
    - '(?:(?:por|pel[oa]s?|em|com|de|a|fizesse|tivesse|criasse|montasse|colocasse|fazer|ter) )?(?:um|uma)(?= <w> <w>)'
    - 'por|pel[oa]s?|com|de|que|the'
  proposal:
    - '(?:vou|vamos|<we> vai|bora|quero|queria|pretendo|posso|podemos|podia|podiamos|poderia|poderiamos|devia|deviamos|daria para|dava para|que tal|(?:pensando|pensei|pensamos) em|(?:ideia|plano) e|seria <nice>|melhor)(?: tentar| testar| experimentar)? (?:<adopt>|tentar|testar|experimentar)'
    - 'e se (?:<we> )?(?:\w+(?:sse|ssemos)|<infinitive>|for)(?: de| com)?|que tal|bora de|(?:vou|vamos) (?:ir )?de(?! novo)'
    - '(?:estou|to|estava|estamos|ando) pensando em|pensei em|pensamos em|pretendo|(?:vou|vamos|bora)(?= <infinitive> )(?! (?:ver|dormir|sair|almocar|embora|indo) )'
    - "(?:let|i'll|we'll|i will|we will|going to|gonna|should we|we could|what if we) (?:try|use|switch to)(?: using)?"
  refusal:
    - 'nao|nunca|nem|parar|deixar|evitar|not|never'
  proposal_end:
    - '<because>|[,-]|para ver|ne|hein|entao|mesmo$|o que (?:voce )?acha'

# The old way and the new one. The first shape that fits wins.
swaps:
  - '<clause>(?:<we> )?<rather> (?P<old><some>) (?:, )?(?:<we> )?(?:agora |e melhor |melhor )?<use> (?P<new><rest>)'
  - '<clause><rather> (?P<old><some>) [,:-] (?P<new><rest>)'
  - '<clause><rather> (?P<old><w>(?: <w>){0,8}?) (?P<new>(?:<infinitive>|<bidding>) <rest>)'
  - '(?:<swap>|replaced?|swap(?:ped)?) (?P<old><some>) (?:por|pel[oa]s?|with|for) (?P<new><rest>)'
  - '(?:<quit>)(?: de| d[oa]s?)?(?: usar)? (?P<old><some>) (?:e|,) (?:agora )?(?:<use> |e )?(?P<new><rest>)'
  - '(?:<move>|switched|moved)(?: <w>){0,4}? (?:de|d[oa]s?|from) (?P<old><some>) (?:para|to) (?P<new><rest>)'
  - '(?:prefir[oa]|prefere|preferir|prefer|use) (?P<new><some>) (?:ao?s?|do que|over) (?P<old><rest>)'
  - 'melhor (?P<new><some>) (?:do )?que (?P<old><rest>)'
  - '(?:<use> )(?P<new><some>) (?:, )?(?:<rather>|e nao|nao) (?P<old><rest>)'
  - '(?P<new><some>) (?:, )?(?:<rather>|e nao|(?:e )?(?:bem |muito )?melhor (?:do )?que) (?P<old><rest>)'
  - '<start>(?:sai|saiu|menos|antes) (?P<old><some>) (?:, |e |\. )(?:entra|entrou|mais|agora|hoje)(?: e)? (?P<new><rest>)'
  - '(?P<new><some>) > (?P<old><rest>)'
  - '(?P<old><some>) → (?P<new><rest>)'

# The phrases that give a note its pattern. See words.yaml for the notation.
#   frame   announces the whole note, whatever follows
#   clear   states the pattern outright
#   likely  usually means it
#   faint   counts only when nothing else does
# The strongest kind present wins, and within it the earliest phrase. A `plain` cue shields a to-do or a status.
cues:
  decision:
    frame:
      - 'decidi|decidimos|decidiu|decidiram|decidid[oa]s?'
      - '<start>decisao(?: <w>){0,4} [:,-]|<clause>decisao :|(?:tomei|tomamos|tomou) (?:a|uma) decisao|decisao (?:tomada|final|foi|e|ficou)'
      - 'opt(?:ei|amos|ou|aram)|escolh(?:i|emos|eu|eram)|escolhid[oa] (?:foi|e)|a (?:escolha|opcao) (?:foi|ficou)'
      - '(?:bat(?:i|emos|eu|eram|ido)) (?:o )?martelo|martelo (?:esta |foi )?batido'
      - '(?:ficou|fica|foi|esta|deixamos) (?:entao )?(?:combinad|definid|acordad|acertad|resolvid|estabelecid|alinhad|determinad)o(?= (?:que|:|,|com|n[oa]|em|de|<infinitive>))'
      - '<start>(?:combinado|definido|acordado|acertado|alinhado|fechado|resolvido|veredito|consenso)(?: <w>){0,5} (?:[:,-]|que)'
      - 'combinamos|definimos|acordamos (?:que|em|com)|acertamos (?:que|com)|alinhamos|estabelecemos|concordamos|convencionamos|deliberamos'
      - '(?:combin(?:ei|ou|aram)|defini(?:u|ram)?|alinh(?:ei|ou)|determinou|estabeleceu|concordou)(?: <w>){0,5} (?:que|de <infinitive>|em <infinitive>)'
      - 'resolv(?:i|emos|eu|eram) (?:que|(?:nao |so |finalmente )?(?:<infinitive>|por|ir))'
      - '(?:fechamos|fechei|<we> fechou) (?:com|que|em|n[oa]|questao|de)|chegamos (?:a um|num|no|ao) (?:acordo|consenso)'
      - '(?:decidiu|definiu|optou|acordou|combinou|resolveu|estabeleceu|convencionou)-se|deliber(?:ou|aram)|(?:de|em) comum acordo|<start>fechou :|<clause><lead>esta (?:fechado|combinado|definido)'
      - 'decided|chose|selected|settled on|agreed (?:to|on|that)|(?:went|going) with|<start>decision :'
    clear:
      - '(?:vamos|vou|<we> vai) (?:ficar|seguir|continuar) (?:com|n[oa]s?|em)|(?:vamos|vou|<we> vai) (?:ir )?de(?! novo)'
      - '<start>(?:ficamos|fiquei|seguimos|fomos) (?:com|n[oa]|de(?! <infinitive>))(?! (?:duvida|medo|raiva|sono|fome|vontade|pena|dor))'
      - '(?:vamos|<we> vai) (?:mesmo )?(?:adotar|manter|padronizar|abandonar|usar|migrar|congelar|priorizar|descontinuar|aposentar|passar a)'
      - 'adotamos|padronizamos|votamos|aprovamos|mantivemos|descartamos|desistimos|<start>defini|vot(?:ou|aram)|fica valendo|passa a valer|(?:a|minha|nossa) escolha|por votacao|por unanimidade'
    likely:
      - 'a partir de (?:hoje|agora|amanha|segunda|<month>)|de agora em diante|daqui (?:para|em) (?:frente|diante)|de hoje em diante|regra nova|nova regra'
      - '(?:vou|vamos) (?:mesmo )?(?:manter|adotar|ficar|cancelar|vender|aceitar|recusar)|nao (?:vou|vamos) (?:mais )?<infinitive>'
      - '(?:fiquei|ficamos) com <article>(?: <w>){1,5} (?:, )?<because>|<start>(?:vamos|<we> vai) (?:para|pro|com)(?: <w>){1,6} (?:, )?<because>|<clause>(?:combinado|fechado|definido(?=$| \.))|ficou (?:combinad|definid|acordad|acertad)o|acabei (?:ficando|indo|escolhendo|optando)|acabamos (?:ficando|indo|escolhendo|optando)'
      - 'fechamos|fechei|desisti|topei|topamos|aceitei|recusei|preferi|preferimos|(?:vai|vou|vamos|fica) (?:<w> ){1,5}mesmo(?= [,.]|$| <because>)'
      - '(?:vou|vamos|<we> vai) <infinitive>(?: <w>){1,14} (?:, )?<because>|aprovou(?: <w>){1,12} (?:, )?<because>'
    faint:
      - '<start>(?:vamos|<we> vai) <infinitive>|combinei|ganhou|venceu a'

  lesson:
    frame:
      - 'aprend(?:i|emos|eu)|descobri(?:mos)?|<we> (?:descobriu|percebeu|entendeu|viu que)|perceb(?:i|emos)|saquei|sacamos|notei|notamos|reparei|constat(?:ei|amos)|compreend(?:i|emos)|observ(?:ei|amos) que|(?:descobriu|percebeu|constatou|verificou|aprendeu)-se|<start>til'
      - 'entend(?:i|emos)(?: <w>){0,4} (?:que|porque|por que|como|a diferenca|o motivo|para que)|(?:agora|hoje|finalmente|enfim) (?:eu )?(?:entendi|entendo|sei)'
      - '(?:ate|para|acabei de|fui|custei a|demorei a) (?:eu )?(?:entender|descobrir|perceber|aprender|sacar|notar) que|acabei (?:de )?(?:descobri|aprende|percebe)(?:r|ndo)'
      - 'licao(?! de casa)|licoes aprendidas|aprendizados?(?! de maquina)|vivendo e aprendendo|moral da historia|serviu de (?:exemplo|alerta)'
      - 'caiu (?:a|minha) ficha|ficha (?:so )?caiu|me (?:toquei|liguei|dei conta)|nos demos conta|(?:me|nos) (?:ensinou|ensinaram|mostrou que)|cheguei a conclusao|conclui que'
      - '<start>(?:til|insight|descoberta|sacada|nota mental|nota para (?:mim|o futuro)|anotar para nao esquecer|conclusao|dica|macete|pegadinha|pulo do gato|fica a dica)(?: <w>){0,3} [:,-]'
      - '(?:para|da|na) (?:a )?proxima(?: vez)?(?= [:,]| eu| <infinitive>| nao| ja)|proxima vez|(?:eu )?nao sabia(?: que| disso)|nem sabia'
      - "learn(?:ed|t)|lessons?|next time|reali[sz]ed|found out|discovered|turns out|<start>(?:actually|remember that|note that)|that wrong"
    clear:
      - 'nunca mais|na marra|do pior jeito|da pior (?:forma|maneira)|quebrei a cara|me ferrei|me lasquei|apanhei|errei|erramos|vacilei|meu erro foi|ficou (?:claro|evidente|provado|nitido) que'
      - '(?:fui|acabei de|acabo de) (?:ver|saber) que|fiquei sabendo que|<we> viu (?:<w> ){0,2}que|nao e que|(?:tomei|levei) um susto|nao repito|para (?:eu )?nao (?:errar|repetir|cair)|quem diria|(?:agora|hoje) faz sentido'
      - '<start>(?:hoje |ontem )?(?:eu )?(?:vi|vimos|entendi) (?:hoje |na pratica )?que|o (?:segredo|truque|macete|pulo do gato) (?:e|era|esta)|a experiencia mostr\w+'
    likely:
      - '<clause>(?:sempre|nunca) <infinitive>|<start>na verdade|<start>(?:always|never)|(?:perdi|gastei|perdemos) (?:<w> ){0,3}(?:horas?|\d+h|tarde|manha|dia)'
      - 'o (?:problema|erro|culpado) era|faz (?:toda a|muita) diferenca|agora (?:eu )?sempre|(?:horas?|\d+h|tarde|dia) (?:nisso|perdid[oa]s?)|<start>(?:caramba|nossa|uai|eita)|por isso que'

  idea:
    frame:
      - '<start>(?!nao |nem |sem )(?:<w> ){0,2}(?<!boa )(?<!ma )(?<!pessima )(?<!de )(?:ideias?|ideiazinha|sugestao|proposta(?= :)|brainstorm(?= :)|idea)(?= |$)(?! (?:ruim|errada|pessima))'
      - '(?:tive|tivemos|veio|surgiu|pintou|deu) (?:uma |a |essa )?(?:<w> )?ideia|fica a (?:ideia|sugestao)|me ocorreu|me veio (?:a|na) cabeca|ideia :|💡'
      - '<clause>(?:mas |ei )?e se|que tal|ja pensou|<start>imagin[ae]|<start>(?:eu )?(?:sugiro|proponho|cogito)|what if|how about'
      - '(?:seria|ia ser|ficaria|ia ficar|pode ser|deve ser) (?:bem |muito |super |tao |uma )?<nice>'
      - '<start><lead>(?:estou |to |estava |ando |andei |fiquei |estive |estamos |venho )?(?:aqui )?(?:pensando|pensei|pensamos|cogitando|matutando|bolando|imaginando)(?: aqui| seriamente)? (?:em|num|numa|se|que|n[oa]|uma?|<infinitive>|[:,])'
    clear:
      - '(?:daria|dava|renderia) (?:ate )?(?:para|um|uma)|(?:podia|poderia|podiamos|poderiamos|podiam|devia|deviamos|deveriamos|deviam)(?: <w>)? (?:<infinitive>|por|ir)'
      - 'quem sabe|(?:com|deu|bateu|tenho) (?:uma )?vontade de|(?:queria|gostaria de|querendo|a fim de|sonho em|penso em|pensando em|pensei em) (?:muito )?(?:<infinitive>|um|uma)'
      - '<clause>(?:qualquer (?:hora|dia)|um dia|algum dia|futuramente|no futuro|mais para frente|quando (?:der|sobrar|tiver) (?:um )?tempo)(?: desses| dessas)?(?: ,)?(?: eu)? (?:<infinitive>|quero|vou|<we>)'
      - 'valeria|vale (?:a pena )?(?:testar|tentar|experimentar|pensar|estudar|explorar|avaliar)|sera que (?:nao )?(?:da|rola|vale|compensa|daria|consigo)|por ?que nao <infinitive>'
      - '<clause>talvez (?:<infinitive>|valha|de para|seja|um|uma|<we>|role)|<start>bora <infinitive>|alguem (?:devia|deveria|podia|tinha que)|da para pensar|(?:pode|podemos) (?:valer|virar|render)|we could|would be (?:nice|cool|great)'
    likely:
      - 'talvez|<start>(?:quero|pretendo) <infinitive>|<start>(?:projeto|plano|sonho|meta) (?:futur[oa]|para o futuro|de fim de semana)|ajudaria|facilitaria|resolveria|economizaria|pouparia|cairia bem|ia (?:ajudar|facilitar|poupar)|seria'
    faint:
      - '<start>(?:criar|montar|inventar|bolar|automatizar|experimentar) (?:um|uma)|<start>(?:um|uma) <w> que'

  replacement:
    clear:
      - '<rather>|no lugar(?= [,.]|$| <because>)|em vez disso'
      - '(?:<swap>|replaced?|swap(?:ped)?) (?!por |de )<some> (?:por|pel[oa]s?|with|for)(?! (?:causa|favor|enquanto|volta|conta))'
      - '(?:trocad|substituid)[oa]s? (?:por|pel[oa]s?)'
      - '<quit>(?: <w>){1,10} (?:e|,|\.|:) (?:e )?(?:agora|hoje|(?:so )?(?:<we> )?(?:<use>|<bidding>|\w+(?:ei|amos)))'
      - '<move>(?: <w>){0,4} (?:de|d[oa]s?) <some> para|switched (?:from|to)'
      - '(?:prefir[oa]|prefere|preferir|preferivel) <some> (?:ao?s?|do que|que)|(?:use|prefer) <some> over'
      - '(?:melhor|mais vale|vale mais|compensa mais|rende mais)(?: <w>){0,12} do que|(?:e|sai|fica|funciona) (?:bem |muito )?melhor (?:<w> ){0,6}que'
      - '(?:usa|use|usar|usem) <some> (?:, (?:e )?|e )nao|nao (?:usa|use|usar|usem) <some> [,.] (?:usa|use|usar|usem|prefira|prefere)'
      - 'tro(?:car|ca|que|quei)(?: <w>){1,6} [?!] por|<start>menos <some> (?:, |e )mais|<start>mais <some> (?:, |e )menos|(?:usa|use) <some> [,.] (?:para com|para de|esquece|larga|chega de)'
      - '<start>(?:sai|saiu) <some> (?:, |e )(?:entra|entrou)|<start>antes <some> [,.] (?:agora|hoje)'
    likely:
      - '<clause>(?:e )?melhor <infinitive>|prefira|prefiro|(?:passei|passamos) a <infinitive>|<clause>(?:chega|nada) de <some> [,:.]|(?:deixei|deixa|deixamos)(?: <w>){1,7} de lado|<start><some> >|adeus|deu lugar|substitui'
      - 'mais <w> (?:<w> ){0,5}do que|<start>(?:troquei|trocamos|migrei|migramos)(?: <w>){1,8} para|ganha d[eoa]'
    faint:
      - '<start><some> →|e nao (?:com|n[oa]|em|por|pel[oa]) <w>|, (?:e )?nao (?:com|n[oa]|em|por|pel[oa]|<article>)'

  negation:
    clear:
      - '(?:nao|nunca|nem|jamais) (?:mais |me |se |vai |esta |estava |estao )?(?:funcion|adiant|surt(?=e|iu)|rol(?=a|ou)|serv(?=e|iu|ir|ia)|compens|prest(?=a|ou)|resolv(?=e|ia)|col(?=a$|a |ou)|ving|engren|decol|escal(?=a|ou)|aguent|suport|sustent)\w*'
      - '(?:nao|nunca|nem) (?:vai |esta )?(?:da|deu|dao|dar|dava|dando) (?:muito )?(?:certo|conta|resultado|liga|pe|bom|em nada|jeito)|nao (?:vale|valeu) (?:a pena|o)'
      - '(?:da|deu|dao|dava) (?:muito )?(?:ruim|errado|zebra)|(?:e|foi) (?:uma |um )?(?:furada|cilada|roubada|inutil|inviavel|perda de tempo|tiro no pe|pessima ideia|ma ideia|fracasso|desastre)|de nada adianta|nao (?:faz|fez) (?:efeito|diferenca)|nao (?:tem|ha) (?:suporte|como|jeito)|nao (?:confiar|confie|confia|recomendo)|(?:e|foi) (?:um )?(?:erro|bobagem|besteira|impossivel|ineficaz|contraproducente)'
      - '(?:nao|nunca) (?:e|foi) (?:uma )?(?:boa|viavel|confiavel|compativel|suficiente|solucao)|fracassou|flopou'
      - '(?:falha|falham|quebra|quebram|trava|travam|estoura|da (?:erro|pau|problema))(?: <w>){0,8} (?:, )?(?:quando|sempre|toda vez|se|<because>)'
      - "(?:does not|doesn't|doesnt|do not|don't|did not|didn't|won't|will not|never) (?:work|works|scale|help)|fails?|breaks (?:when|if|on)|not working"
    likely:
      - '(?:nao|nunca) (?!<infinitive> |sei |esquec|vou |vamos |vem |veio )<w>(?: <w>){0,16} (?:[,.:-] )?<because>'
      - '(?:nao|nunca) (?:da|deu|atende|anda|flui|acelera|melhora|protege|impede|detecta|respeita|le|entende|salva|substitui|motiva|pega|pegou|vai|roda|rodou|aceita|deixa|permite|consegue|consigo|abre|carrega|atualiza|reconhece|enxerga|acha|filtra|ajuda|ajudou|segura|garante|(?!<infinitive> )\w{4,}[ae](?=(?: <w>){0,8} (?:se|quando|sem) )|tem como|combina|dura|cabe|basta|rende|bate|instala|conecta)'
      - '(?<!\ba )(?<!\bde )(?:falha|falham|falhou|quebra|quebram|trava|travam|estoura|engasga|capota|aborta|morre|buga)(?= (?:com|n[oa]s?|em|dentro|tudo|ao|depois|<article>|,) )|<start>(?:evite|evitar|evita|nao use|nao usar|nunca use|avoid)'
      - '<start>tent(?:ei|amos)(?: <w>){1,14} (?:, )?(?:e|mas) (?:nao|nada|deu)|sem chance|so (?:atrapalha|piora|piorou|atrapalhou|atrasa|gera|confunde|irrita|desmotiva)'
    faint:
      - '(?:nao|nunca) (?!<infinitive> |sei |esquec|vou |vamos |vem |veio |tem |esta |e )<w>(?: <w>){0,12} [,:.](?= )|nao e \w+[ai]d[oa]|(?<!\bse )nao (?!<infinitive> |esquec)\w{3,}(?:a|e|am|em)(?= (?:n[oa]s?|com|em|de|para|<article>) )|(?:devolve|retorna|gera|da) erro|(?:ignora|perde|some|pula|corta|duplica|corrompe|derruba|estraga)(?: <w>){0,8} (?:,|<because>)'

  plain:
    likely:
      - '<start>(?:nao esquecer|nao esquece|lembrar|lembrete|preciso|tenho que|falta)'

# Words right before a cue that take it back.
retractions:
  - '(?:nao|nem|ninguem|not|never|haven''t)(?: se| foi| esta| ficou| tinha| tenho| faco| e| yet)?'
  - 'ainda|nada|sem|(?:vai|falta|precisa|a|para) ser|enquanto|caso'

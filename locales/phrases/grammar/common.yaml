# Small words, and the courtesies around a command.

macros:
  # How anything that the bot does by itself is turned off.
  no_more: '!para <stop> | (para | pare | parar | chega) (de | com) | [eu] nao (quero | precisa | preciso) [mais] [de]'
  the: o | a | os | as
  a: um | uma | uns | umas
  my: meu/s | minha/s | nosso/s | nossa/s
  this: isso | esse/s | essa/s | este/s | esta/s
  that: aquele/s | aquela/s | aquilo
  of: de | do/s | da/s
  of_this: disso | disto | desse/s | dessa/s | deste/s | desta/s | daquele/s | daquela/s | daquilo
  in: em | no/s | na/s
  in_this: nisso | nesse/s | nessa/s | neste/s | nesta/s | naquele/s | naquela/s
  to: para [<the>] | ao/s
  all: tudo | todo/s | toda/s
  here: ai | aqui | la | ali | dai
  determiner: <the> [<my>] | <a> | <my> | <this> | <that>
  we: eu | a gente | nos | nois | voce
  why: porque | por que | por qual (motivo | razao)
  about: >-
    sobre | (a respeito | acerca | em torno) [<of> | <of_this>]
    | (referente/s | relacionado/s | relacionada/s | relativo/s | relativa/s | ligado/s | ligada/s | em relacao
    | quanto) (<the> | ao/s | com) | envolvendo | mencionando | citando | contendo
    | (falando | tratando) (sobre | <of> | <in>) | que (fala/m | fale/m | falava/m | trata/m | trate/m)
    (sobre | <of> | <in>) | que (menciona/m | mencione/m | cita/m | cite/m | contem | contenha/m | envolve/m)
    | com (a palavra | o termo | a expressao)

  note: >-
    nota/s | notinha/s | anotacao | anotacoes | registro/s | entrada/s | entry | entries | item | itens | apontamento/s
    | anotacaozinha
  topic: assunto/s | tema/s | topico/s | pendencia/s | questao | ponto/s | tarefa/s
  thing: >-
    coisa/s | negocio/s | trem | bagulho/s | parada/s | lance/s | treco/s | troco | esquema | papo | historia | rolo
    | role | caso | bang | fita | paranaue
  insight: >-
    ideia/s | decisao | decisoes | licao [aprendida] | licoes [aprendidas] | insight/s | aprendizado/s | dica/s
    | discussao &<about> | solucao | informacao | informacoes | info/s | observacao | observacoes | conversa/s
    | conclusao | conclusoes | pensamento/s
  memory: >-
    session memoria | memoria/s | segundo cerebro | base [de (notas | conhecimento)] | caderno | caderninho | acervo
  in_memory: >-
    (<in> | para [<the>] | a) [<my> | sua/s | tua/s] (<memory> | notas | anotacoes | registros | historico)
    | nas (nota | anotacao) | nos registro | nas minhas coisas
  save: <jot> | <keep>
  saved: <jot.done> | <keep.done>
  i_saved: <jot.past> | <keep.past>
  see: ver | rever | olhar | ler | reler | saber | conferir | consultar | visualizar

  name: '@name | xavier | x | bot'
  greeting: >-
    oi | oie | ola | opa | oba | ei | hey | hi | hello | alo | e ai | eai | iae | eae | fala [ai] , | fala &<name>
    | salve salve | salve (, | &<name>) | bom dia | boa tarde | boa noite | buenas | coe
    | tudo (bem | bom | certo | joia | beleza) [com voce] | como vai | com licenca
  interjection: >-
    o &(<name> | <pal>) | o , | ow | ou , | oh | ah | ahn | e | ih | eita | oxe | oxente | vixe | vish | egua | uai
    | bah | tche | po | poxa | putz | nossa , | ops | ixi | hum | bom , | bem , | entao | dai | ai | agora
    | olha [so | aqui] , | olha so | viu | tipo [assim] | enfim | alias | ok | okay | beleza | certo , | show , | boa ,
    | pronto | ta , | valeu | obrigado | mas | so | ja | escuta [aqui] | seguinte | o seguinte | kkk | rapidinho
    | rapidao | ah sim | a proposito | outra coisa | mais uma coisa | vem ca | perai | pera | emoji_yes | por fim
    | tambem | aproveita e | aproveitando | na verdade | pensando bem | desculpa | foi mal | no mais | arre | pois
    | deixa eu ver &<save>
  pal: >-
    mano | cara | vei | veio | velho | meu , | meu (caro | amigo | querido | rei | filho | velho | chapa | bom) | amigo
    | amigao | amiga | querido | rapaz | bicho | macho | moco | guri | brother | bro | parceiro | chefe | mermao | irmao
    | man | painho | cabra | (prezado | caro | senhor | sr | seu) &<name> | prezado | mestre | fi | fio | mo | homi
    | pprt | vey | parca | mana | miga | migo | fera | campeao | camarada | companheiro | compadre | cumpade | patrao
    | doutor | guria | tio | meu (fi | fio | mano | parceiro | camarada | anjo | bem | brother | jovem | nobre | patrao
    | consagrado) | doido | doida | maluco | mane | nego | gata | gato | lindo | amor | criatura | menino | pia
  please: >-
    por favor [zinho] | por favorzinho | por gentileza | por obsequio | faz [o | um | esse] favor [de]
    | faca o favor [de] | fazendo [o] favor | se (possivel | puder | der | nao for incomodo) | quando (puder | der)
    | na moral | namoral | tenha a (bondade | gentileza) de | (faca | peco) a gentileza de
    | me faz (um | o) favor [de | e] | quebra (essa | um galho) [e]
  may: >-
    [sera que] [voce | o senhor] [nao &(poderia | consegue)]
    (pode | podes | poderia | podia | consegue | consegues | conseguiria | poderias)
    | [sera que] (tem | teria) como [voce] | [sera que] (da | daria | rola) [para | de] [voce] !<determiner>
    | (e | seria) possivel [voce] | favor | queira | peco (que | para) [voce] | (solicito | rogo) [que] | vamos | bora
    | tenta | tente | trata de | [eu] [so] (quero | queria | gostaria | preciso | precisava | desejo | necessito
    | vou querer | estou (querendo | precisando)) [de | que [voce]] | deixa eu | me (deixa | ajuda a) | [e] hora de
    | esta na hora de | nao (esquece | esqueca) de &(<save> | me) | ve se [voce] (consegue | pode)
    | vai [la] [e] &<save> | [voce | o senhor] (saberia | sabe) me (dizer | informar)
    | [eu] (ia | vou) (pedir | precisar) (para | que) [voce] | vai &(<order> <here>) | voce &<save> | (e | era) bom
    | vou te pedir para
  # Most of <pal> are also nouns ("a ração do gato"). These hardly are, so they may be dropped anywhere.
  mere_pal: mano | vei | vey | bro | mermao | parca | pprt | cara (, | &<order>)
  lead: <name> | <greeting> | <interjection> | <pal> | <please>
  inner_lead: <name> | <greeting> | <interjection> | <mere_pal> | <please>
  called: <lead>* (<name> | <please>)
  vocative: '[<greeting>] [o] (<name> | <pal>) ,'
  courtesy: >-
    <please> | (, | !x) <name> | , <pal> | mano | cara | vei | <here> | para (mim | nos | a gente | eu ver) | obrigado
    | muito obrigado | valeu | beleza | ok | ta | viu | visse | ne | hein | ein | so | uai | tche | bah | oxe | po | vai
    | logo | ja | agora | rapido | rapidinho | rapidao | entao | kkk | tambem | meu | emoji_yes | de novo | novamente
    | sim | esta (bom | bem) | pode ser | desde ja | agradeco | de uma vez | mesmo | tipo | hum | pode
  courtesies: <courtesy>*
  # What may come before and after any pattern.
  opening: (<lead> | <may>)*
  closing: <courtesy>* $

  # A long message is prose: it is never guessed at.
  six_words: '@any @any @any @any @any @any'
  short: '!(<six_words> <six_words> <six_words> @any @any)'
  tiny: <lead>* !(<six_words> @any @any @any)
  negated_order: >-
    (nao | nunca | nem) [~ (precisa | e para | vai | quero que [voce])] [~ me] ~
    !((deixa | deixe) !(<saved> | salvo | eu <order>) | da para) (<order> | <warn> | <undo_word> | <revert>)
  # Nothing is guessed from such a message: only a pattern that spells out the negation may read it.
  forbidding: <lead>* (<negated_order> | <to_do>)
  # A note to oneself, not an order to show anything: "ver isso na segunda".
  to_do: <see> <this> [<here>] ([<in>] <weekday> | hoje | amanha | depois) <closing>
  several_clauses: >-
    <short> @any ... (, @any | me <order> | xavier | @name | desfaz $ | porque | que (eu | estou | a gente) | para eu)
  order: >-
    <save> | !por <put> | <create> | <seek> | <find> | <check> | <show> | <open> | <list> | <sum_up> | <send> | <tell>
    | <close> | <archive> | <reopen> | <mark> | <change> | <erase> | <take> | <remind> | <plan> | <enable>
    | !para <stop> | <export> | <merge> | <tidy> | <consolidate> | da | dar | deixa | deixe | pega | volta | <raise>
    | <lower> | <write> | <see>
  question_word: o que | que que | qual | quais | quanto/s | quanta/s | cade | onde | quando | como | sera que
  # People leave out the question mark.
  questioning: >-
    ... (? | (algo | alguma coisa | algum | alguma | coisa) [<here> | <saved> | salvo | salva]
    (<about> | de | <note> | $) | lembra (o que | do que | se) | (cheguei | chegou | chegamos) a (<say> | <save>)
    | mesmo $) | <lead>* ja (falamos | conversamos | tratamos | discutimos) (de | do | da) !(... (com | e) <determiner>)
  # The message opens the way that a request or a question does, whatever follows.
  requesting: >-
    <short> !(alguem | ninguem | ele | ela | eles | elas) (<called>
    | <lead>* (<may> | (me | nos) @any | <order> !(<of> @unknown) | <question_word>
    | [voce] [se | te] lembra (o que | do que | se)) | ... ? $ | ... <please>)
  clause_opening: >-
    [... (, | !(nao | nunca | nem) @any &(me <order> | xavier | @name | desfaz $))] <opening>
  clause_closing: <courtesy>* (, | &(porque | que (eu | estou | a gente) | para eu))
  word: ~ @any
  asking: >-
    ... ? | <lead>* (qual | quais | quem | onde | cade | quanto/s | quanta/s | sera que | <why> | o que
    | como (e | que | faco))

  # Only these are recognised through a typo.
  keyword: >-
    <save> | <i_saved> | busca | buscar | busque | procura | procurar | procure | pesquisa | pesquisar | pesquise
    | <show> | <list> | <archive> | <archive.done> | <reopen> | <consolidate> | <note> | <sum_up> | <merge> | marca
    | marcar | fecha | fechar | resolve | resolver | resolvido/s | resolvida/s | concluido | encerra | finaliza
    | atualiza | discussao | aberto/s | aberta/s | pendente/s | pendencia/s | prioridade | categoria | urgente
    | desfecho | status | lembra | lembrar | lembre | lembrete | avisa | exporta | exportar | exporte | desfaz
    | desfazer | desfaca | cancela | cancelar | confirma | confirmo | confirmar | estatistica/s | ajuda | comandos
    | resumo | recap | ultimo/s | ultima/s | semana | passada | passado | amanha | ontem | sobre | memoria | falamos
    | conversamos | xavier | python | gestao | pessoal | segunda | quarta | quinta | sabado | domingo | minutos
    | fevereiro | janeiro | dezembro | novembro | quantas | quantos | duplicadas | detalhes | organiza | diario
    | semanal | encontra | agenda | manda | apaga

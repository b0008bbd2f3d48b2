# What people say about their work.

prose: yes
slots: stars

shapes:
  out_of_five: '\d{1,2}/5'
  lacking: '(falt|demor|atrapalh|atras|esquec)\w+'
  losing: 'perd\w+'

macros:
  worked: funcionou [bem] | deu certo | foi bem | bom | [ponto/s] (positivo/s | forte/s) | [what] worked [well]
  failed: >-
    nao (funcionou | deu certo) | [a | pode | poderia | podia | para] melhorar | melhoria/s | ruim
    | [ponto/s] (negativo/s | fraco/s) | [what] (didn't [work] | could be improved) | [to] improve

cues:
  revision: >-
    fix/es/ed/ing | change/s/d | changing | update/s/d | updating | wrong | missing | add | adds | added | adding | incorrect
    | error/s | should be | (not | isn't) [quite] right | revise/d
    | corrige | corrija | corrigi/r/ndo | correcao | conserta/r | conserte | arruma/r | arrume | ajusta/r | ajuste/s | muda/r | mude
    | altera/r | altere | atualiza/r | atualize | adiciona/r | adicione | acrescenta/r | acrescente | inclui/r | inclua
    | refaz/er | refaca | revisa/r | reescreve/r | reescreva
    | errado/s | errada/s | incorreto/s | incorreta/s | erro/s | falta/m/ram/ndo | faltou
    | (deveria | devia | tinha que | era para) (ser | estar | ter)
    | nao ~ ((esta | ficou | e) (certo | correto | [bem] isso | assim) | era (isso | assim))
  praise: >-
    great | perfect | exactly | good !(morning | afternoon | evening | night | luck) | excellent | awesome | well done
    | otimo/s | otima/s | perfeito/s | perfeita/s | exatamente | exato | excelente/s | isso ~ mesmo | (era | e) ~ isso
    | mandou bem | arrasou | adorei | maravilha | sensacional | bom ~ trabalho
    | (ficou | esta) ~ (bom | boa | show | top) | ficou ~ (legal | massa) | muito ~ (bom | boa)
    | ^ (bom $ | boa | show | top) , !?
  delivery: >-
    entreguei | entregamos | terminei | terminamos | finalizei | finalizamos | concluimos | publiquei | implementei
    | (ficou | esta) ~ (pronto | pronta) | finished | shipped | delivered
  # It denies a cue that begins inside it or right after it.
  denial: >-
    (nao | nem | nada | sem | nenhum/a | not | no more | isn't | wasn't | didn't | don't | never | nothing)
    (~ (esta | ficou | foi | e | era | tem | teve | deu | ha | mais | muito | tao | me | precisa | de | a | para | so | very
    | that | to))* ~

  rating: >-
    ^ [[eu] (dou | daria | acho que | minha nota e | vai de | foi | rating)] [[um | uma] nota | um ~ &@number | uns | umas]
    ({stars:@number | <out_of_five>} | zero {stars=0}) [de 5] [estrela/s | star/s] (, !? | &((mas | porque) @any))
  skip: >-
    ^ ([ah | nao | agora] [pode | vou | quero | prefiro] (pula/r | pulo | pule | skip | passo | passa/r)
    [isso | essa | ai | a (nota | avaliacao) | mesmo [assim]]
    | [nao ,] ([eu | ja disse que] (nao ~ (quero | vou | sei) | prefiro nao) [dar | avaliar | responder | comentar | dizer]
    [[uma | a] nota] [agora | nao | mesmo] | sem (nota | avaliacao | comentario/s)
    | nada [a (dizer | comentar | declarar | acrescentar)] | nao [, obrigado] | no | agora nao | depois | sei la | tanto faz
    | deixa (para la | sem nota | quieto) | nenhum/a | so isso)) !? $

  what_worked_label: '^ [o que] <worked> :'
  what_didnt_label: '^ [o que] <failed> :'
  notes_label: '^ (obs | observacao | observacoes | nota/s | note/s) :'
  # Where a sentence passes to another remark.
  turn: >-
    !^ (mas | porem | so que | entretanto | but | however
    | (e | !: ,) &(faltou | faltaram | poderia | podia | [o que] (nao funcionou | pode melhorar | (melhorar | funcionou) :)))
  liking: ^ [eu] (gostei | gostamos | adorei | curti | foi (bom | otimo))
  approval: >-
    funcionou | funcionaram | ajudou | ajudaram | gostei | gostamos | curti | (deu | deram) (certo | confianca) | fluiu
    | facilitou | facilitaram | valeu a pena | acertamos | bom | bons | boa/s | claro/s | clara/s | clareza | util | uteis
    | rapido/s | rapida/s | bem | organizado/s | organizada/s | worked | helped | liked | clear | useful | helpful
  complaint: >-
    <lacking> | poderia/m | podia/m | deveria/m | melhorar | precisa/va/mos | confuso/s | confusa/s | ruim | ruins | dificil
    | lento/s | lenta/s | retrabalho | pouco/s | pouca/s | (^ | !(bom | boa) @any) demais | vago/s | vaga/s | raso/s | rasa/s
    | (muito | meio) (longo/s | longa/s) | incompleto/s | incompleta/s | problema/s | <losing> tempo
    | could | should | lacked | missing | too | slow | unclear | confusing | need/s

# Words that say how it went but not what: two comments are not alike for sharing them.
opinions: faltar faltou ajudar ajudou gostar gostei atencao manter excelente perfeito great good worked helped missing

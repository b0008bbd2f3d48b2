# What the learned reader knows besides its corpus. After a change here, run `make models`.

# Words that it treats alike, as patterns of one word. The first class that has a word keeps it.
classes:
  save: <jot> | <keep> | <write>
  saved: <jot.past> | <keep.past> | <write.past>
  kept: <jot.done> | <keep.done> | salvo
  remind: <remind> | <warn> | lembres | lembras | lembrasse | avises | avisas | avisasse | toque | alo | cutucada
  reminder: lembrete/s | alarme/s | aviso/s | alerta/s | despertador
  erase: <erase> | descarta | descarte | descartar | apagues | apagar
  take: <take> | some | suma
  cancel: cancela | cancele | cancelar | desmarca | desmarque | desmarcar | suspende | desativa
  forget: esquece | esqueca | esquecer | desconsidera | desconsidere | ignora | desisti | desisto
  undo: <undo_word> | <revert> | restaura | recupera
  close: <close> | baixa | check
  closed: <close.done> | feito/s | feita/s | pronto/s | pronta/s | pago/s | entregue/s
  finished: <close.past> | fiz | fizemos | consegui | conseguimos | acabei | acabamos
  reopen: <reopen>
  put_off: <reminder_put_off> | remarca | remarque | remarcar | reagenda | antecipa | adianta | atrasa
  change: <change> | substitui | substitua | substituir | corrija | corrige | arruma | conserta | retifica
  put: '!por <put> | complementa | completa | emenda | anexa'
  seek: <seek> | <find> | cade
  show: <show> | <list> | <send> | <tell>
  open: <open>
  wrong: errei | errado | errada | erro | engano | enganei | confundi | troquei | inverti | ops | opa | correcao | viajei
  instead: verdade | alias | melhor | digo | inves | correto
  note: <note>
  pending: pendencia/s | pendente/s | falta/m | faltando | aberto/s | aberta/s | tarefa/s | resta/m | atrasado/s | prazo/s
  asking: qual | quais | quanto/s | quanta/s | quem | onde | quando | como
  this: <this> | <of_this> | <in_this> | nele | nela
  that: <that>
  he: ele/s | ela/s | dele | dela
  will: vou | vamos | irei | pretendo | pretendia | ia | tentei | tentando | quase
  must: preciso | precisamos | tenho | temos | devo
  weekday: segunda | terca | quarta | quinta | sexta | sabado | domingo | seg | qua | qui | sex | sab | dom
  month: janeiro | fevereiro | marco | abril | maio | junho | julho | agosto | setembro | outubro | novembro | dezembro
  day: hoje | amanha
  unit: h | hora/s | minuto/s | min | horinha/s | minutinho/s
  part: manha | tarde | noite | cedo | cedinho | madrugada
  also: tambem | outro | outra
  yes: sim | ok | beleza | claro | certeza | exato | exatamente | confirmo | confirma | positivo | aham | uhum | perfeito
  may: pode/s | poderia/s | podia | consegue/s
  thanks: obrigado | valeu | kkk | agradeco
  the: <the>
  of: <of>
  in: <in>
  my: <my>

# The classes that say what the words around them are for, however far away.
landmarks: save remind reminder erase cancel forget undo close reopen put_off change put seek wrong note pending asking

# A word in no class is known by its ending: the first that fits.
endings:
  i_did: ei
  did: ou eu iu aram eram iram
  we: amos emos imos
  done: ado ada ados adas ido ida idos idas
  doing: ando endo indo
  infinitive: ar er ir
  was: ava avam ia iam
  i: i
  action: cao coes mento mentos gem
  adverb: mente

# What may come before a request without being part of it.
fillers: e eh ai ah o ou entao tipo olha ja agora so mas depois tambem mano cara vei viu bom pois oi ei ne esta dai

# Screens that take much the same answers.
screens:
  waiting: card confirm
  entry: saved note list
  timed: reminder reminders due when

# With nothing on screen, a guess at one of these acts needs a word that tells of it. Deleting, undoing, closing and opening always do.
telling:
  delete: >-
    <erase> | <take> | descarta | descarte | descartar | apagues | apagada/s | apagado/s | excluida/s | excluido/s | some | sumir | suma
    | desconsidera | desconsiderar | arranca | fora | lixo | lixeira | cancela | cancelar | esquece | esquecer | limpa | limpar | risca | riscar | mata | matar | livra | fim
  close: >-
    <close> | <close.done> | <close.past> | <is_resolved> | baixa | baixar | risca | riscar | risque | tica | ticar | check | <mark> | mata | matar
    | assinala | ok | <take> | <archive> | fiz | ja
  open: <open> | <show> | <send> | <see> | <list> | <tell> | le | ler | leia | inteira | completa | detalhe/s | <note> | lista | @number | @ordinal
  save: <save> | <saved> | salvo | <write> | <in_memory> | <note> | anotando | guardes | guardasses | anotasses | retenha | constar | tarefa | (<mark> | <put>) <here> que
  ask: <i_noted> | <note> | <in_memory> | <seek> | <find> <here> | <we_said> <about> | <saved> | me <remind> | <something> <about>
  recap: <note> | <i_noted> | <saved> | <recap_noun> | <status_filter> | <count> | <named_priority> | <category>
  pending: >-
    <status_filter> | tarefa/s | resta/m | prazo/s | sobrou | falta | atrasado/s | atraso | (tenho | tem | temos) (que | para) | agenda
    | compromisso/s | vence/m | vencimento/s | vencido/s | vencida/s | atrasada/s | o que [eu] (preciso | devo)
  remind: <remind> | <warn> | lembres | lembras | lembrasse | avisasse | avises | avisas | <reminder_noun> | aviso | alerta | despertador | esquecer | esqueca | toque | alo | me @any <when>
  reminders: <reminder_noun> | aviso/s | alerta/s | me (<remind> | <warn>)
  unremind: <reminder_noun> | aviso/s | alerta/s | <remind> | <warn>
  undo: <undo_word> | <revert> | volta | voltar | volte | (como | que) (estava | era) | de volta | antes | restaura | recupera | ctrl
  schedule: <recap_noun> | resumos | recaps | <digest> ... <repetition>
  export: <export> | <copy> | <format> | arquivo
  stats: <note> | <memory> | <i_noted> | <saved> | <tag_word> | <figures> | categoria/s | abertos | resolvidos
  help: ajuda | comandos | funciona | (voce | bot) (faz | sabe | consegue | serve) | te usar | como (comeco | uso)
  finished: <close.past> | fiz | fizemos | <close.done> | entreguei | entregue/s | feito/s | feita/s | pronto/s | baixa
  list: <list_noun>
  projects: <projects_word>
  undate: (sem | nao | <take> | <erase> | esquece | limpa) ... (prazo | data | vencimento | deadline | dia | pressa) | (prazo | data) ... (<take> | <erase> | aberto)
  clear: <list_noun> | marcados | riscados | comprados
  brief: prepara | prepare | briefing | (reuniao | call | conversa | visita | encontro) ... (saber | lembrar | resumo | ?) | me (atualiza | situa) | a par | (resumo | situacao | status | andamento | panorama) | como (esta | anda | vai)
  consolidate: <note> | <memory> | <duplicates> | <consolidate> | consolidada

# Where the model is sure of no request, these wordings get a reading, which counts only if it finds something.
suggesting:
  ask: ^ <lead>* <question_word> | quem | qual | quais | quanto/s | quanta/s | onde | (quando | o que) [mesmo] $ | (em | a | para) que
  follow: ^ e (<the> | <of> | <in>) @any [@any] [@any] $ | ^ <asking_again>
  pending: (atrasado/s | atrasada/s | vencido/s | vencida/s) [<here>] $ | ^ (em aberto | vencimentos | prazos | compromissos | pendencias)
  move: >-
    prorrogado | prorrogada | adiado | adiada | antecipado | antecipada | remarcado | remarcada | (fica | ficou | passou | (passa | deixa | joga) [isso | ela | ele]) para <future_day>
    | (prazo | deadline) ... (<future_day> | <span>) | mais <span> | <future_day> ... (como | o | a) (prazo | data) | ^ (mentira | minto) ... <future_day>
    | ((precisa | tem que | ter que) ser | querem) (ate | para) <future_day>
  correct: nao (vai | vem | sera | e) [ser] mais @any ... (, | e) (vai | vem | sera | e) | ^ @any [@any [@any]] , (desculpa | desculpe | perdao | foi mal) $
  did: (emoji_yes | tambem (foi | ok | feito)) $
  todo: '(^ | :) @any [...] ate <when> $ | <future_day> ... (marca | agenda) <closing>'
  add: ^ <lead>* (<put> | inclui | inclua) @any ... <in> [<my>] <list_noun>
  no: ^ <lead>* nao (, | pera | nao | espera)
  undo: (<put> | volta | traz | deixa) [...] (de volta | (do jeito que | como) (estava | era))
  delete: (<erase> | joga fora) (isso | essa | esse) (que | ai | $)

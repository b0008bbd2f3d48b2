# Loose readings, used only when the fallback model (bot/language/guesser.py) names the same intent.

macros:
  save_cue: <save> | <saved> | salvo | <in_memory> | nota | anotacao | anotando | <write>
  search_cue: >-
    <i_noted> | <saved> | coisa/s salva/s | combinado | (tinha | ja) (visto | viu | vimos)
    | (<the> | <that>) <insight> (<of> | <about>) | <note> | <in_memory> | <seek> | <find> %<called> | <jot>
    | <we_said> %(... (o que | ja | algo | alguma | como | quando | mesmo | a gente | eu))
    | (<about> | <that> | <of_this> <insight>) %(... (<something> | lembra | mesmo | <insight> | <name> | <topic>))
    | me <remind> | <decide.past> %(... (como | o que) [<we>] <decide.past>)
  topic_start: '!<frame> !<filter> @any'
  loose_topic: (<filter> | <frame> | @any &(... <search_cue> ... <topic_start>))* &<topic_start> <topic_words>

save:
  hunches:
    '^ ... <save_cue> <save_detail>* [@any [@any]] (: | <saying>) <content>':
      deixo contigo pra guardar que o portão travou
    '^ %<requesting> [@any [@any [@any [@any [@any]]]]] (<this> | seguinte) <save_noun> [<here>] : <content>':
      'quero que retenha essa informação: o portão travou'
    ? >-
      ^ {content} , [@any [@any [@any]]] <save_cue> <save_detail>* [@any [@any]] $
      %(@any @any @any @any @any ... , ... <save_cue>) !%(... (nao | nem | eu) <save_cue>)
    : o portão da garagem travou de novo, convém deixar anotado
    ? >-
      ^ ... <save_cue> (<field> | @any)* $ %(... (<this> | <here> | <just_said>)) %<tiny> %<requesting>
      !%(... (nao | nem) <save_cue>)
    : manda ver e registra esse aí

lookup:
  hunches:
    ? >-
      ^ !(<opening> (<take> | <erase>)) &(... <search_cue>) %(<requesting> | <lead>* (<looking> | <we> [ja] <there_is>))
      [(<filter> | @any)* &<about>] (<topic_ahead> | <loose_topic>) {as=search}
    : será que sobrou anotado o nome do remédio?
    ? >-
      ^ &(... (<note> | <i_noted> | <saved> | <recap_noun> | <status_filter> %<requesting> | <count>
      | <named_priority> %<requesting> | <category> | (tudo | o que | como | me) ... <period>)) <nearly_framing> $
      {as=recap}
    : tudo de hoje

update:
  hunches:
    ? >-
      ^ &(... <change_sign>) &(... <sure_reference>) !(... (nao | nunca) <order>)
      (<sure_reference> | <change_sign> | @any)+ $
    : o 2 morreu, considera fechado
    ? >-
      ^ <opening> [@any [@any]] &(<determiner> (<note> | <topic> | <of>) | <that>) <described>
      &(, | (esta | foi | ja | virou | e (urgente | prioridade)) | pode) &(... <change_sign>)
      !(... (nao | nunca) <order>) (<change_sign> | @any)+ $
    : o tema da contratação já pode ser arquivado
    ? >-
      ^ &(... <change_sign>) &(... <current>) &(... (<set> | <status_verb>))
      %(... (<status> | prioridade | <archive> | <reopen>)) !(... (nao | nunca) <order>)
      (<change_sign> | <set> <priority> | @any)+ $
    : isso aí não é prioridade, bota baixa

show:
  hunches:
    ? >-
      ^ %<tiny> !<sure_reference> &(... <sure_reference>) (<sure_reference> | !@unknown @any
      | @unknown &(... <sure_reference>))+ $
    :       desdobra o 3 pra mim

remind:
  hunches:
    ? >-
      ^ !(nao sei | ... (tocou | disparou)) &(... (<remind> | me <warn> | avisa | lembrete | esquecer | esqueca | alarme
      | toque)) %(... (<hour> | <delay> | <future_day>)) !%(... (nao | nunca | ele | ela | sempre) [me]
      (<remind> | <warn>)) (<when> | !<when> @any)* (<remind> | <warn> | lembrete | esquecer | esqueca | alarme | toque)
      <remind_aside>* <reminded>
    : - vê se não deixa eu me esquecer amanhã às 9 de pagar a van

schedule:
  hunches:
    ? >-
      ^ &(... (<recap_noun> | resumos | recaps)) ... (!para <stop> | (para | pare | parar) (de | com) | chega | cansei
      | nao (quero | precisa)) {action=stop} ...
    : cansei desse resumo todo dia
    '^ &(... (<recap_noun> | resumos | recaps)) ... (<change> | mais (cedo | tarde)) {action=change} ...':
      o resumo tá vindo muito cedo, muda pra 10h
    '^ !<reported> &(... <digest>) ... (<repetition> | <regular>) ...': seria legal um resuminho toda sexta

export:
  hunches:
    ? >-
      ^ &(... (<export> | <copy> | <format> | arquivo)) &(... (<everything> | me <send>)) (<format> | <filter> | @any)+
      $
    : bora empacotar tudo num zip

# Yes, no, and taking it back.

macros:
  yes: >-
    sim | ok | okay | okk | oks | okey | k | beleza | claro | certo | certinho | correto | corretissimo | exato
    | exatamente | perfeito | positivo | afirmativo | confirmo | confirma | confirmar | confirme | confirmado
    | confirmadissimo | certissimo | isso [mesmo | ai] | e isso [mesmo | ai] | aham | uhum | ahan
    | pode [ser [assim [mesmo] | desse jeito] | crer | ir | seguir | mandar | sim | deixar assim | fazer | prosseguir
    | confirmar | pa] | manda [ver | bala | brasa] | mete (bala | ficha | marcha) | bora
    | vai [la | fundo | em frente | nessa] | segue | prossiga | fechou | fechado | combinado | de acordo | concordo
    | aprovo | aprovado | aceito | autorizo | com certeza | demorou | top | show [de bola] | joia | otimo | boa
    | esta [tudo] [certo | certinho | bom | otimo | ok | correto | perfeito | joia | valendo | massa | tri] [assim]
    | (ficou | assim esta) (bom | otimo) | tudo (certo | ok) %<plain_yes> | emoji_yes | quero [sim] | por favor | dale
    | partiu | tranquilo | suave | y | pois sim | sem duvida | faz isso | perfeitamente
  plain_yes: '!(... ?)'
  not_agreeing: >-
    !(tudo certo !? $) <pleasantry>+ $ | <greeting>+ (beleza | certo | tranquilo | suave | joia) ?
    | <opening> <save> (<here> | <this>) !%(sim | ok | isso | beleza) | <lead>* (quero | por favor) <save>
    | <lead>* <name> <save>
  go_ahead: >-
    (pode | sim | ok | beleza | isso [ai | mesmo] | confirma) [sim] [pode] (<save> | <send>) [assim [mesmo] | sim]
    | <save> (sim | assim [mesmo])
  no: >-
    nao | nem | negativo | nunca | jamais | emoji_no | cancela | cancelar | cancele | cancelado | cancel | esquece
    | esqueca | esquecer | descarta | descarte | descartar | aborta | abortar | ignora | ignore | desconsidera
    | desconsidere | desisto | desisti | desiste | [melhor] (deixa | deixe | deixar)
    (para la | quieto | [isso] para la | [isso] quieto | para depois | estar | baixo) | deixa &(, | $) | melhor nao
    | agora nao | mudei de ideia | [nao] precisa nao | nao precisa [mais]
    | nao (quero | e isso | era isso | e necessario | precisava | vale a pena | confirmo | e para @any) [mais]
    | quero nao | de jeito nenhum | nem (pensar | a pau | precisa) | nada (disso | a ver) | para [tudo] $ | pare
    | larga (mao | isso) [disso] | larga para la | (para | pare) com isso | capaz | dispenso | no $
    | foi (engano | sem querer) | errado | esta errado | carece nao | nada nao | para &para
    | deixa [assim | como esta] mesmo | deixa como esta | num (precisa | quero) [nao] | prefiro [que] nao
    | acho (que | melhor) nao | sai $
  order_verb: >-
    <save> | <close> | <archive> | <erase> | <mark> | <change> | <send> | <export> | <reopen> | <seek> | faz | faca
    | fazer | mexe | me <remind>
  negated: >-
    [melhor] (nao | nem) [precisa [mais] | quero [que voce] | e para | vai | vamos | pode] <order_verb>
    [<pointed> | <references> | <current> | nada] [como <status>] [nao | mais | ainda] | <save> [isso] nao
  last_action: >-
    [<the> | <this> | <my>] (ultima | ultimo) [acao | alteracao | mudanca | operacao | coisa | comando | edicao | passo
    | atualizacao | salvamento | <note>] | <determiner> (acao | alteracao | mudanca | operacao | edicao | exclusao
    | arquivamento | fechamento | faxina | consolidacao)
  just_did: >-
    [<this> | <the>] [<here>] [ultimo | ultima] [<note> | coisa] [<here>] que [<we>]
    ((acabou | acabei | acabamos) de @any | (fez | fiz | <i_saved>) [agora | por ultimo])
  secret: '[<the> | <this>] (senha/s | cpf | token | chave | cartao | numero [do cartao] | dado/s [sensivel | sensiveis])'
  undo_word: desfaz | desfaca | desfazer | desfaze | undo | (ctrl | control) z | rollback

undo:
  clauses:
    '[da [um] | faz [um]] <undo_word>+ [<last_action> | <just_did> | <this> | tudo | <the> @any]':
      desfaz: {}
      desfazer a última ação: {}
      não era pra ter salvo isso, desfaz: {}
    '<revert> (<last_action> | <just_did> | <this> | &(<here> | $))':
      reverte o que você acabou de fazer: {}
    ? >-
      (volta | volte | voltar | deixa | deixe | retorna | <revert>) [isso | tudo] [<here>]
      (atras [<in_this> | <in> <last_action>] | [para | ao] (como | o que | do jeito que | o jeito que) (estava | era)
      [antes] | [para o | ao] (estado | versao) anterior | <last_action>) !%(voltar atras ,)
    : volta como tava antes: {}
    ? >-
      (<erase> | <take> | cancela | cancele | descarta) (<just_did>
      | <the> (ultima | ultimo) (acao | alteracao | mudanca | operacao | salvamento | <note> | <saved> | salva)
      | <this> , (salvei | salvou) (errado | sem querer))
    : apaga essa que acabou de salvar: {}
  patterns:
    ? >-
      (volta | voltar | errei) $ | (errei | salvei (errado | sem querer) | foi sem querer
      | nao era (isso | esse | essa | para ...)) , <opening> (volta | <erase> | <take> | <revert>) [<this>]
    : errei, volta: {}
  guesses:
    ? >-
      %<requesting> [@any [@any]] (<revert> | volta | voltar | <erase> | <take> | cancela) [@any [@any [@any]]]
      (<just_did> | como (estava | era) | ultima (acao | alteracao | mudanca)) ...
    : tem como voltar essa nota pra como tava?: {}

confirm:
  patterns:
    '(<yes> | <go_ahead>) (<yes> | <go_ahead> | <courtesy>)* [<save>] !%<not_agreeing>':
      sim: {}
      pode salvar: {}
      blz, manda ver: {}
      👍: {}
  guesses:
    '%<tiny> ... , (confirma | confirmo | pode (<save> | confirmar | mandar | seguir) [assim]) !?':
      ficou bacana, pode confirmar: {}
    ? >-
      %<tiny> !%<not_agreeing> (sim | ok | beleza | isso mesmo | confirmo | confirma | perfeito
      | pode (ser | <save> | sim) | esta (certo | otimo | bom))
      (<yes> | <go_ahead> | <courtesy> | <save> | assim | desse jeito | como esta | do jeito que esta | esta | e | ficou
      | tudo | bom | gostei | pode | mas | com @any | @unknown $ %(@any , @any $))+
    : sim, desse jeito ficou bom: {}

cancel:
  slots: private
  patterns:
    ? >-
      (<no> | <negated>) (<no> | <negated> | <this> | <courtesy> | tudo | <interjection> | <may> | por enquanto
      | essa <note> | <the> (nota | registro | operacao))*
    : não: {}
      deixa pra lá: {}
      não salva isso: {}
      nem, mudei de ideia: {}
    '(nao | nem) [precisa] <save> <save_detail>* [nao] (, | que | porque | mas) ... {private=yes}':
      não anota isso, era só um desabafo: {private: yes}
      não guarda isso mas decidi sair: {private: yes}
    ? >-
      ^ !(<opening> (<keep_it> | <order> | me | <question_word>)) @any ... !(ele | ela | que | se | quem | eu | gente)
      @any [mas] (nao | nem) ~ [precisa | e para] <save> (<this> [<save_noun>] | nada [disso]) [nao] !? {private=yes}
    : o Pedro vai sair, não anota isso: {private: yes}
      tô ganhando mais agora nao salva isso: {private: yes}
    '([isso] (fica | fique) [so] entre nos | [so] ca entre nos) ... {private=yes} | ... [mas] [isso] (fica | fique) [so] entre nos {private=yes}':
      fica entre nós, o chefe vai sair: {private: yes}
      o chefe vai sair mas isso fica entre nós: {private: yes}
  guesses:
    ? >-
      %<tiny> [nao ,] (esquece | cancela | descarta | deixa (para la | quieto) | melhor nao | nao precisa | precisa nao
      | mudei de ideia | desisti) [<this>] [<here>] (, | que | porque | entao | depois | eu) ...
    : esquece, era besteira: {}
    ? >-
      %<tiny> (nao | nem) , (<no> | <negated> | <courtesy> | eu | me | era | foi | esta | tudo | so | (um | uma) | isso
      | assim | errei | enganei | confundi | engano | teste | brincadeira | zoeira | besteira | bobagem | ruim | nada
      | depois)+
    : não, me enganei: {}
    '%<tiny> ... , (esquece | cancela | descarta | deixa (para la | quieto) | melhor nao | <negated>) [<this>]':
      mandei errado, cancela: {}

confirm_all:
  scored_as: confirm
  slots: all
  patterns:
    '(confirma | confirmo | confirmar | confirme | <save> | sim para) {all=yes} (todos | todas | <the> @number) [<the> <note>]':
      confirma todas: {all: yes}
      pode salvar as três: {all: yes}

mask:
  scored_as: none
  patterns:
    ? >-
      [sim] ((mascara | mascare | mascarar | censura | censurar) [<secret> | <this>]
      | (esconde | esconder | oculta | ocultar | <take>) <secret> | <save> (mascarado | mascarada | sem <secret>)) [antes]
    : mascara: {}
      pode mascarar sim: {}
      esconde a senha: {}
      salva sem o cpf: {}

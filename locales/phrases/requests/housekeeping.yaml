# Questions about the memory itself, and about the bot.

macros:
  stats_word: >-
    <frame> | <filter> | <tag_word> | categoria/s | total | ao todo | uso | usada/s | usado/s | cada | mes | dia
    | semana | fazendo | media | numeros | tamanho | espaco | ocupa/m | ocupando | possuo | gerais | acumulei | juntei
    | contagem | quantidade | volume | crescimento
  figures: >-
    estatistica/s | em numeros | estatistico | dashboard &(<of> [<my>] <memory>) | stats | stat | statistics | metricas
  bot_itself: >-
    voce | isso [aqui] | <this> (bot | negocio | trem | app | aplicativo | coisa | bagulho | robo) [aqui] | o bot
    | a memoria | <name> | aqui
  feature: >-
    <save> | <seek> | <find> | <archive> | <export> | <erase> | <close> | <mark> | <plan> | <create> | <change> | <see>
    | salvo | anoto | busco | procuro | registro | guardo | exporto | apago | marco | crio | arquivo | agendo | vejo
    | peco | pedir | edito | mudo | altero | corrijo | coloco | adiciono | pesquiso | desfaco | desfazer | fecho | acho
  feature_object: >-
    <note> | <topic> | lembrete/s | <something> | <thing> | <insight> | <recap_noun> | <tag_word> | categoria
    | prioridade | status | busca | <status>
  duplicates: >-
    duplicado/s | duplicada/s | duplicata/s | duplicidade/s | repetido/s | repetida/s | repeticao | repeticoes
    | parecido/s | parecida/s | semelhante/s | similares | redundante/s | igual | iguais | [a] mesma coisa
    | [o] mesmo assunto | desatualizado/s | desatualizada/s | obsoleto/s | obsoleta/s
  clean_up: >-
    faxina | jeito | trato | tapa | limpa | limpeza | limpada | geral | organizada | arrumada | arrumacao | ajeitada
    | enxugada | consolidacao | consolidada | pente fino | pente-fino | revisada | manutencao | organizacao
  tidy_word: >-
    <frame> | <in_this> | <duplicates> | <clean_up> | <merge> | <tidy> | <erase> | <take> | <consolidate> | bagunca
    | lixo | inutil | inuteis | sobrando | muita | velho/s | velha/s | antigo/s | antiga/s | sugere | sugira | mesma
    | estiver | estiverem | for | forem | numa | pouco
  the_notes: notas | anotacoes | registros | entradas | <memory>

stats:
  clauses:
    ? >-
      &(<stats_word>* <figures>) !(<seek> | <find> | <i_noted> | <frame>* (<note> | <something>)
      | ... (<about> | <figures> <linking>)) (<stats_word> | <figures>)+
    : /session-memoria stats: {}
      estatísticas: {}
    ? >-
      &(<frame>* (quantas | quantos | quanta | quanto | (total | quantidade | numero | contagem | volume) de) [<of>]
      [<my>] (<note> | <topic> | <memory> | <tag_word> | categorias | espaco
      | (coisa/s | ideias | <we>) <frame>* (<i_noted> | <saved> | salvas | salvos)))
      (<stats_word> | quantas | quantos | quanta | quanto | numero)+
    : quantas notas eu tenho?: {}
    ? >-
      &(<frame>* (numeros | tamanho | crescimento | status | raio x | raio-x | saude) [gerais | geral] <of> [<my> | sua]
      <the_notes>) (<stats_word> | status | raio x | raio-x | saude)+
    : me mostra os números da memória: {}
    ? >-
      &(<frame>* (<tag_word> | categoria/s | assunto/s | tema/s) <frame>* mais
      (uso | usada/s | usado/s | usei | <note> | frequentes | comuns | aparece/m | <noted> | anoto | cheia)
      | <frame>* (mes | dia | semana) <frame>* mais (<i_noted> | <note> | anoto)
      | <frame>* (top | ranking [de | das]) (<tag_word> | categorias))
      (<stats_word> | usei | frequentes | comuns | aparece/m | anoto | cheia | top | ranking)+
    : qual categoria eu mais uso?: {}
  patterns:
    ? >-
      [me] [<show> | <send> | da | <see>] [meus | os meus | os] numeros [gerais]
      | como (esta | anda) [<determiner>] (<memory> | uso) | [<show>] [<the>] distribuicao <stats_word>+
    : como anda minha memória?: {}

help:
  clauses:
    ? >-
      help [me] | [me] [<show> | <list> | <send> | <tell> | <see> | da | <what> [sao] | cade | tem] [<here>]
      [<determiner> | algum] [lista <of>] [seus | suas | teus | tuas]
      (comandos | menu [de (ajuda | opcoes | comandos)] | funcoes | recursos | funcionalidades | instrucoes | tutorial
      | manual) [de uso | disponiveis | existem | [que] (voce | eu) (tem | aceita | entende | conhece | posso usar)
      | <of> bot | tem]
    : /help: {}
      /start: {}
      quais os comandos: {}
    ? >-
      [me <tell> [<here>]] (o que [mais] [e que | que] | que que | no que | em que | como | quais coisas)
      (<bot_itself> | o senhor) (faz | fazes | sabe fazer | (pode | consegue) (fazer | me ajudar | ajudar)
      | e capaz de fazer | entende) [por mim | exatamente | afinal]
    : o que você sabe fazer?: {}
    ? >-
      [me (<tell> | ensina | ensine | <show>) [<here>] | nao (sei | entendi)]
      (como [e que | que] [eu | se] ([te] (uso | usa | usar | utilizo | utilizar | mexo | mexe | funciona | falo)
      [com | em] (<bot_itself> | nisso | <in_this> @any | contigo) | <bot_itself> funciona | te uso)
      | (a | como) (usar | mexer) (<bot_itself> | nisso))
    : como é que eu uso isso aqui: {}
    ? >-
      [me <tell>] [<frame>* exemplo/s <of>] [o] que [e que] ([eu] (posso | consigo) | da para) [te | lhe]
      (pedir | perguntar | falar | mandar | digitar | fazer (aqui | com voce | contigo)) [para voce]
    : me dá uns exemplos do que posso te pedir: {}
  patterns:
    ? >-
      ajuda | [me] (ajuda | ajude | ajudar | ensina) [<here>]
      | [me da] (uma | um) (ajuda | ajudinha | help) [com (os comandos | o bot)] | ^ socorro $
      | o que [eu] faco [aqui] ? | me <tell> como (funciona | usa | usar)
      | (da para | posso) fazer o que [aqui | com voce] | voce (faz | sabe fazer) o que
      | [quais [sao]] [<determiner>] opcoes [eu tenho] | estou [meio] (perdido | perdida) [aqui]
      | como (funciona | usa | usar | uso) | quem e voce | [me] (da | <show>) [<a>] exemplos
    : ajuda: {}
      como funciona?: {}
    ? >-
      (para que | para o que) [e que] (serve <bot_itself> | <bot_itself> serve)
      | o que e <bot_itself> %(... (bot | voce | aqui))
    : pra que serve esse bot?: {}
    ? >-
      ^ ([me] (ajuda | help) (com | sobre) | como (funciona | funcionam)) [<the>]
      (lembrete/s | tarefa/s | listas | projetos | notas | busca | faxina | importacao | exportacao | privacidade) $
    : ajuda com lembretes: {}
      como funcionam as tarefas?: {}
    ? >-
      [estou [meio] (perdido | perdida) | me (<tell> | ensina)] [nao sei] como [e que | que] [eu | se]
      [(faco | faz | fazer) [para] | posso | consigo | devo | funciona] [eu]
      (<feature> [<determiner> | como] <feature_object> | <save> | <seek> | <export> | salvo | anoto | busco | desfaco
      | <the> (busca | lembrete/s)) (<frame> | <status> | antiga | antigo)*
    : como faço pra salvar uma nota?: {}
    'nao sei o que [eu posso] [te | lhe] (pedir | perguntar | digitar | escrever aqui | fazer aqui)':
      não sei o que te pedir: {}
    '^ <lead>* (tem como | da para) <feature> <a> <feature_object> ? $':
      tem como apagar uma nota?: {}
    ? >-
      [ajuda | socorro] (nao (sei | entendi) | me (ensina | ensine) a | quero aprender a) [como] [te | se]
      (usar | usa | mexer | mexe | comecar | funciona) [<bot_itself> | nisso | com voce] [direito]
    : não sei usar isso: {}
  guesses:
    ? >-
      %<requesting> &(... (comandos | funcionalidades | tutorial | como (voce | isso | esse bot | o bot) funciona
      | (voce | bot) (faz | serve | sabe fazer | consegue fazer) ,)) !(... (<about> | <of> (@unknown | <category>)))
      %(... (voce | bot | aqui | te | seus | usar | <name>)) @any ...
    : tem algum tutorial pra aprender a te usar?: {}
    ? >-
      %<short> [<tell> | me <tell>] como [e que | que] [eu] [(faco | faz) para | posso] <feature> ...
      (<note> | lembrete/s | <recap_noun> | <tag_word> | aqui | <status>) ...
    : como faço pra mudar o horário de um lembrete?: {}

consolidate:
  clauses:
    '(<consolidate> | (roda | rodar | faz | inicia) [a | uma] consolidacao | consolidacao) <tidy_word>*':
      consolida as memórias: {}
    ? >-
      &(<tidy_word>* (<tidy> | <merge> | (faz | faca | fazer | da | de | dar | passa | roda) [<a> | <that>] [boa]
      <clean_up> | ^ <lead>* faxina)) &(<tidy_word>* (<the_notes> | <duplicates>))
      !(<frame>* (revisa | revise | revisar | uma geral) !(<tidy_word>* (<duplicates> | <merge> | memoria)))
      !(<determiner> | <seek> | <opening> nao) <tidy_word>+
    : faz uma faxina nas notas: {}
      junta as notas duplicadas: {}
    ? >-
      &(<frame>* (<erase> | <take> | <there_is> | <find> | <seek> | <check>) <tidy_word>* <duplicates>)
      %(... (<the_notes> | <note> | <name> | <the> <duplicates> <closing> | duplicatas | coisa <duplicates>))
      <tidy_word>+
    : tem nota repetida?: {}
  patterns:
    ? >-
      [faz | faca | fazer | roda] [a | uma] &(faxina | %(... (faz | faca | fazer | roda))) (faxina | limpeza | limpa)
      [geral] | faxina | <tidy> (tudo | <determiner> bagunca %(... (<name> | ai)))
      | (<take> | <erase>) o que nao (serve | presta | vale | uso) mais
    : faz uma faxina: {}

more:
  patterns:
    ? >-
      [<show> | <see> | <send> | tem | carrega] (mais [resultados | notas | alguns | algumas]
      | [<the>] (proxima [pagina] | proximos | proximas | outros resultados | resto | restante | pagina seguinte))
      | continua | continuar
    : mais: {}
      próxima página: {}
      mostra mais: {}

sync_status:
  patterns:
    '[<show> | qual [e] | como esta] [<the>] [(status | estado | situacao) <of>] (sync | sincronizacao)':
      status do sync: {}
    ? >-
      (sincroniza | sincronize | sincronizar | (faz | forca | roda) [o | um | a] (sync | sincronizacao))
      [tudo | [com] <determiner> (<the_notes> | git | github | repositorio)]
      | [ja] (esta [tudo] sincronizado | sincronizou)
      | [ja] (foi | subiu | enviou | mandou | esta) tudo (para [o] | em o | no) (git | github | gitlab | repositorio) ?
    : sincroniza: {}
      já foi tudo pro github?: {}

direct_save_on:
  patterns:
    ? >-
      [sempre] <save> [tudo | sempre] [direto] (sem [me] (perguntar | confirmar | [pedir] confirmacao) | direto)
      [sempre | daqui para frente | a partir de agora]
    : salva sem perguntar: {}
    ? >-
      (nao [precisa] [mais] [me] (pergunta | pergunte | perguntar) [mais] | (para | pare | parar) de [me] perguntar)
      (antes de | para | se pode) <save> | <no_more> [me] [pedir] confirmacao
      | <enable> [o] (modo | salvamento) direto
    : para de perguntar antes de salvar: {}
      não precisa mais pedir confirmação: {}

direct_save_off:
  patterns:
    ? >-
      [(volta | volte | voltar) a | sempre] [me] (pergunta | pergunte | perguntar | confirma | confirme | confirmar
      | (pede | peca | pedir) confirmacao) [sempre] antes de <save>
      | (volta | volte | voltar) a ([me] perguntar | pedir confirmacao)
    : volta a perguntar antes de salvar: {}
    ? >-
      (nao <save> [mais] | (para | pare | parar) de <save>) (sem [me] (perguntar | confirmar) | direto)
      | <stop> [o] (modo | salvamento) direto
    : não salva mais sem perguntar: {}

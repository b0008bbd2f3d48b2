# Projects and clients, the brief before a meeting, and categories.

slots: which

macros:
  the_project: '[<the> | <of> | <in> | <to>] [<my>] <project_noun> [<of>]'
  projects_word: projetos | clientes | obras
  renaming: renomeia | renomeie | renomear | rebatiza
  nickname_word: apelido/s | sigla
  a_meeting: reuniao | call | conversa | visita | encontro | alinhamento | papo
  for_meeting: >-
    [<to> | <of> | antes <of>] [<a> | <my>] [proxima] <a_meeting> [{which}]
  asks_of_a_project: >-
    [...] ((o que | que que) [e que] [eu | a gente] (tenho | tem | temos | ha) (<in> | <of> | com | para) | como [e que] (esta | anda | vai | estao | andam | estamos)
    | em que pe | me (atualiza | situa) | pendencia/s | situacao | status | andamento)
  under_a_project: '((<in> | para <the>) <project_noun> <project_word> [...] | <this_project>) : @any @any'
  this_project: '[...] (<this> | <in_this> | <of_this> | mesmo | mesma) <project_noun> !<of>'
  of_the_same: <this_project> | [...] (eles | deles | la (, | $))
  only_points: '[mesmo | mesma] (<project_noun> | eles | deles | la) $'
  ends_in_a_project_noun: '[...] <project_noun> [<of> | e | para] $'
  filed_thing: '{which:<references> | <current> | <described>}'

brief:
  slots: which
  patterns:
    '(me (prepara | prepare | preparar | atualiza | situa) | [me] ajuda a me preparar) <for_meeting> <closing>':
      me prepara pra reunião com a Orbitel: {which: com a Orbitel}
      me prepara pra reunião: {}
    'me (prepara | prepare | preparar) para [falar com] {which} <closing>':
      me prepara pra falar com a Priscila: {which: a Priscila}
    'o que [eu] (preciso | tenho que | devo) (saber | lembrar | cobrar) (&(<to> | antes) | na) <for_meeting> <closing>':
      o que eu preciso saber antes da call com a Orbitel?: {which: com a Orbitel?}
    '[[me] (<create> | <send> | da)] [<a> | <the>] (briefing | brief) (<to> | <of>) !(dia | manha | hoje | semana) {which:<project_name>} <closing>':
      briefing da Orbitel: {which: Orbitel}
    '(tenho | vou ter | vou entrar (em | na | numa)) [<a>] <a_meeting> {which} (, | e) me (prepara | atualiza | situa)':
      tenho reunião com a Orbitel, me prepara: {which: com a Orbitel}
    '(como (esta | anda | vai) | em que pe esta | (status | situacao | andamento) <of>) <the_project> {which:<project_name>}':
      como está o projeto Atlas: {which: Atlas}

list_projects:
  patterns:
    '[[me] (<show> | <list>) | <see> | quais [sao] | que | lista de] [todos | todas] [<the>] [<my>] <projects_word> [e <projects_word>] [[que] [eu] tenho | existem] [ativos | arquivados]':
      meus projetos: {}
      quais clientes eu tenho?: {}

project_notes:
  slots: name
  patterns:
    '[[me] (<show> | <list> | <send> | <create> | da)] [<a> | <the>] (resumo | recap | notas | anotacoes | tudo) <of> <project_noun> [<of>] {name:!<filter> <project_word> [~ @unknown]}':
      resumo do projeto atlética: {name: atlética}
    '[me] (<show> | <sum_up>) <the> <project_noun> [<of>] {name:!<filter> <project_word> [~ @unknown]}':
      mostra a obra Buriti: {name: Buriti}

project_stats:
  slots: name
  patterns:
    '[[me] (<show> | <send> | da)] [<the>] (estatistica/s | stats | quantas <note> [[eu] tenho | tem]) (<of> | <in>) (<project_noun> [<of>] | &@unknown !<stats_word>) {name:<project_word> [~ @unknown]}':
      estatísticas da Orbitel: {name: Orbitel}
      quantas notas tem no projeto Atlas: {name: Atlas}

add_project:
  slots: name
  patterns:
    '((cria | crie | cadastra | cadastre | adiciona | adicione) [<a> | <the>] [novo | nova] <project_noun> [novo | nova] [chamado | chamada] | (novo | nova) <project_noun> &:) {name:<project_name>}':
      cria o projeto Atlas: {name: Atlas}
      'novo cliente: Nutrivale': {name: Nutrivale}

drop_nickname:
  slots: nickname
  patterns:
    '(<take> | <erase> | esquece) [<the>] apelido {nickname:<project_word> [~ !<of> <project_word>]} [<of> ...]':
      tira o apelido NV da Nutrivale: {nickname: NV}

nickname_project:
  slots: name nickname
  patterns:
    '[<the>] <nickname_word> <of> <project_noun> {name:<project_name>} (e | sao | :) {nickname} $':
      o apelido do cliente Nutrivale é NV: {name: Nutrivale, nickname: NV}
    '(apelida | apelide | chama | chame) <the> <project_noun> {name:<project_name>} (de | como) {nickname} $':
      apelida o projeto Atlas de mapa: {name: Atlas, nickname: mapa}
    '(<put> | <create> | da) [<the> | <a>] apelido {nickname} (<to> | <in>) [<project_noun>] {name:<project_name>}':
      põe o apelido NV na Nutrivale: {name: Nutrivale, nickname: NV}
  guesses:
    '[<the>] <nickname_word> <of> {name:<project_name>} (e | sao | :) {nickname} $':
      o apelido da Nutrivale é NV: {name: Nutrivale, nickname: NV}
    '{nickname:<project_name>} e [<the> | <a>] (<nickname_word> | outro nome) (<of> | <to>) [<project_noun>] {name:<project_name>}':
      NV é apelido da Nutrivale: {name: Nutrivale, nickname: NV}
    '(apelida | apelide | [eu] [tambem] chamo) [<the>] [<project_noun>] {name:<project_name>} (de | como) {nickname:<project_name>}':
      eu chamo a Nutrivale de NV: {name: Nutrivale, nickname: NV}
    'quando eu (falar | disser | escrever) {nickname:<project_name>} (e | quero dizer) [<the>] [<project_noun>] {name:<project_name>}':
      quando eu falar NV é a Nutrivale: {name: Nutrivale, nickname: NV}

rename_project:
  slots: name new
  patterns:
    '(<renaming> | <change> o nome) <the_project> {name:<project_name>} (para | por | como) {new} <closing>':
      renomeia o projeto Atlas pra Atlas 2: {name: Atlas, new: Atlas 2}
  guesses:
    '(<renaming> [<the>] | <change> o nome <of>) !(<tag_word> | <note> | @number | lista) {name:<project_name>} (para | por) {new:<project_name>}':
      renomeia a Orbitel pra Orbi Telecom: {name: Orbitel, new: Orbi Telecom}
    '<the_project> {name:<project_name>} (agora se chama | mudou de nome para | passou a se chamar) {new:<project_name>}':
      o cliente Orbitel agora se chama Orbi: {name: Orbitel, new: Orbi}

merge_projects:
  slots: name new
  patterns:
    '<merge> [<the>] (<project_noun> | <projects_word>) {name:<project_name>} (e | com | <in> | ao | a) [<the>] [<project_noun>] {new:<project_name>}':
      junta os projetos Orbi e Orbitel: {name: Orbi, new: Orbitel}
      junta o projeto Orbi no projeto Orbitel: {name: Orbi, new: Orbitel}
  guesses:
    '[<the>] {name:<project_name>} e [<the>] {new:<project_name>} sao (o mesmo | a mesma) <project_noun>':
      Orbi e Orbitel são o mesmo cliente: {name: Orbi, new: Orbitel}

archive_project:
  slots: closing name
  patterns:
    '(arquiva | arquive | (encerra | encerre) {closing=yes}) [<the>] <project_noun> [<of>] {name:<project_name>}':
      arquiva o projeto Atlas: {name: Atlas}

reopen_project:
  slots: name
  patterns:
    '<reopen> [<the>] <project_noun> [<of>] {name:<project_name>}':
      desarquiva o projeto Atlas: {name: Atlas}

# `project` is surely a project. `name` may be a new one, and `known` only one that exists.
# `verb` is as written: with no accent, "e do…" may be a follow-up.
set_project:
  slots: as_project known name project verb which
  patterns:
    '(<put> | <change> | <mark> | vincula | associa) [<filed_thing>] (<in> | <to> | como [<of>]) <project_noun> [<of>] {project:<project_name>}':
      põe o 2 no projeto Atlas: {which: o 2, project: Atlas}
      muda pro cliente Nutrivale: {project: Nutrivale}
    '<change> [<the>] (projeto | cliente) [<filed_thing>] para {project:<project_name>}':
      muda o projeto pra Atlas: {project: Atlas}
    '!(... ?) [nao ,] <filed_thing> (e | era) (<of> | <in>) <project_noun> [<of>] {project:<project_name>}':
      a 2 é da obra Buriti: {which: a 2, project: Buriti}
    '(sem (projeto | cliente) | <take> [<filed_thing>] (o | do) projeto [<project_name>] | nao (e <of> [nenhum] | tem) projeto [nenhum]) {project=-}':
      sem projeto: {project: '-'}
      tira o 2 do projeto: {which: o 2, project: '-'}
  guesses:
    '[nao ,] [<the> | <in>] (projeto {as_project=yes} | cliente | obra) (&: {name:<project_name>} | [e] {name:<project_word>}) $':
      projeto Atlas: {name: Atlas, as_project: 'yes'}
      cliente Nutrivale: {name: Nutrivale}
    ? >-
      !(... ?) [nao ,] {verb:e | era} ((<of> | <in>) <project_noun> [<of>] {as_project=yes} {name:<project_name>}
      | <of> !<any_category> {known:@unknown [~ @unknown]}) $
    : é do projeto Atlas: {name: Atlas, as_project: 'yes', verb: é}
      é da Orbitel: {known: Orbitel, verb: é}

list_categories:
  patterns:
    '[[me] (<show> | <list>) | <see> | quais [sao] | que] [<the>] [<my>] categorias [[que] [eu] tenho | existem | tem]':
      quais são as categorias?: {}

add_category:
  slots: name
  patterns:
    '((<create> | adiciona | adicione | adicionar | cadastra) [<a> | <the>] [nova] categoria [nova] | nova categoria) [chamada | de] {name} <closing>':
      cria a categoria Saúde: {name: Saúde}
      'nova categoria: Casa e jardim': {name: Casa e jardim}

rename_category:
  slots: name new
  patterns:
    '(<renaming> [<the>] | <change> o nome da) categoria {name} (para | por | como) {new} <closing>':
      renomeia a categoria Gestão pra Trabalho: {name: Gestão, new: Trabalho}

macros:
  diary: '(diario|log|historico) [(da|de|das) (conversa|conversas)] | log diario'
  step: 'passo | etapa | subtarefa | checkbox'
  nth_step: '@ordinal | ultimo | ultima | penultimo | penultima'

log_show:
  scored_as: recap
  slots: period
  patterns:
    '[<show>] o que [que] [eu] [te] (falei|disse|conversei|escrevi|mandei) [(com|pra) voce] {period:<period>}':
      o que falei ontem: {period: ontem, since: 2026-03-17, until: 2026-03-17}
      oq eu te disse hj?: {period: 'hj?', since: 2026-03-18, until: 2026-03-18}
    '[<show>] o que (a gente|nos) (falou|conversou|falamos|conversamos) {period:<period>}':
      o que a gente conversou ontem?: {period: 'ontem?', since: 2026-03-17, until: 2026-03-17}
    '[<show>] o que (falamos|conversamos) {period:<period>}':
      o que conversamos semana passada: {period: semana passada, since: 2026-03-09, until: 2026-03-15}
    '<show> [<the>] [<my>] (diario|log diario) [<of>] [{period:<period>}]':
      mostra o diário de ontem: {period: ontem, since: 2026-03-17, until: 2026-03-17}
      ver meu diário: {}
    '[<my>] diario [<of>] [{period:<period>}]':
      diário de hoje: {period: hoje, since: 2026-03-18, until: 2026-03-18}

log_clear:
  slots: period
  patterns:
    '(<erase>|limpa|limpe|limpar|zera|zerar) [todo] [<the>] [<my>] <diary> [<of>] [{period:<period>}]':
      apaga o diário: {}
      limpa meu histórico de conversas: {}
      apaga o diário de ontem: {period: ontem, since: 2026-03-17, until: 2026-03-17}
    '(<erase>|esquece|esqueca) [tudo] o que [eu] [te] (falei|disse) {period:<period>}':
      esquece o que eu falei hoje: {period: hoje, since: 2026-03-18, until: 2026-03-18}

log_off:
  patterns:
    '<stop> [de (gravar|guardar|anotar|manter)] [<the>] [<my>] (diario|log [diario])':
      desliga o diário: {}
      desativa o log diário: {}
    '(para de|pare de|nao) (gravar|grava|grave|guardar|guarde|registrar|registre) [mais] (minhas|nossas|as) conversas':
      para de gravar minhas conversas: {}
    '<no_more> ([<the> | <my> | <this>] (diario | log [diario]) | (gravar | guardar | registrar) ((<the> | nossa | nossas | <my>) conversa/s | o que eu (falo | digo | escrevo)))':
      não quero mais diário: {}
      para de gravar a conversa: {}
      chega de guardar o que eu falo: {}

log_on:
  patterns:
    '(<enable>|religa|reativa) [<the>] [<my>] (diario|log [diario]) [de novo]':
      liga o diário: {}

log_publish:
  slots: period
  patterns:
    '(<save>|<send>|publica|publique|sobe) [<the>] [<my>] (diario|log [diario]) [<of>] [{period:<period>}] (no|pro|para o|pra o|pra) (git|repositorio|repo)':
      guarda o diário de ontem no git: {period: ontem, since: 2026-03-17, until: 2026-03-17}
    '(publica|publique|publicar) [<the>] [<my>] (diario|log [diario]) [<of>] [{period:<period>}]':
      publica o diário de hoje: {period: hoje, since: 2026-03-18, until: 2026-03-18}

tick_step:
  slots: step undo
  patterns:
    '(marca|marque|marcar|conclui|concluir|fiz|terminei|risca) [<the>] <step> {step:(@number|@ordinal)} [como] [feito|feita|concluido|concluida]':
      marca o passo 2: {step: 2}
      fiz o passo 1: {step: 1}
    '(marca|marque|marcar|conclui|concluir|fiz|terminei|risca) [<the>] {step:<nth_step>} <step> [como] [feito|feita|concluido|concluida]':
      marca o primeiro passo como feito: {step: primeiro}
      fiz a última etapa: {step: última}
    '<step> {step:@number} (feito|feita|ok|concluido|concluida)':
      passo 3 feito: {step: 3}
    '{undo=yes} (desmarca|desmarque|desmarcar) [<the>] <step> {step:(@number|@ordinal)}':
      desmarca o passo 2: {undo: yes, step: 2}
    '{undo=yes} (desmarca|desmarque|desmarcar) [<the>] {step:<nth_step>} <step>':
      desmarca o último passo: {undo: yes, step: último}

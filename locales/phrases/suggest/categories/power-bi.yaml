# Words of this category's world, folded, in the singular. Hyphens join the words of a term, `*` ends a stem and
# `.x` is a file extension. `names` name the category; `own` belong to it alone; `usual` mostly do; `shared` only
# hint. `shapes` are expressions over the text as written.
# `emphasis` scales them all: a tool's words outweigh those of the people and the office around it.
emphasis: 1.3
names: >-
  power-bi powerbi pbi pbix pbip pbit .pbix .pbip dax power-query powerquery directquery direct-query
own: >-
  calculate calculatetable sumx averagex countx countrows distinctcount rankx maxx minx concatenatex allselected
  allexcept removefilters keepfilters userelationship crossfilter treatas selectedvalue hasonevalue isinscope
  isfiltered isblank lookupvalue relatedtable summarize summarizecolumns addcolumns selectcolumns topn earlier
  sameperiodlastyear dateadd datesytd totalytd totalmtd datesbetween datesinperiod parallelperiod previousmonth
  calendarauto userprincipalname generateseries switch-true dcalendario dcalendar dim-calendario fvendas
  tabela-calendario tabela-de-data tabela-fato tabela-de-fato tabela-dimensao tabela-calculada tabela-ponte
  tabela-desconectada tabela-de-medida coluna-calculada medida-rapida medida-implicita grupo-de-calculo
  calculation-group parametro-de-campo field-parameter contexto-de-filtro contexto-de-linha transicao-de-contexto
  inteligencia-de-tempo time-intelligence modelo-semantico modelo-composto modelo-estrela modelo-tabular
  esquema-estrela star-schema floco-de-neve muitos-para-muitos filtro-cruzado bidirecional cardinalidade
  query-folding folding linguagem-m codigo-m editor-avancado table.buffer mesclar-consulta acrescentar-consulta
  etapa-aplicada unpivot despivot* dataflow fluxo-de-dados datamart direct-lake directlake onelake lakehouse fabric
  vertipaq tabular-editor dax-studio performance-analyzer analisador-de-desempenho analysis-services ssas xmla tmdl
  rls ols row-level-security seguranca-em-nivel refresh-incremental atualizacao-incremental atualizacao-agendada
  modo-import modo-importacao live-connection drill drillthrough drill-through drill-down drilldown tooltip
  dica-de-ferramenta slicer segmentador segmentacao-de-dados bookmark formatacao-condicional relatorio-paginado
  report-builder report-server licenca-pro ppu premium-per-user embedded appsource deneb treemap sparkline
  small-multiples arvore-de-decomposicao grafico-de-pizza grafico-de-rosca grafico-de-barra grafico-de-linha
  grafico-de-coluna grafico-de-cascata visual-customizado layout-mobile ytd mtd yoy dashboard dash bi pl-300 da-100
  seguranca-por-linha capacidade-dedicada capacidade-premium publicar-na-web mapa-de-forma mapa-coropletico
  metrica-de-uso editar-interacao painel-de-filtro painel-de-selecao tabela-de-dimensao coluna-condicional
  coluna-personalizada dinamizar relacionamento-inativo relacionamento-ativo classificar-por-coluna
  ordenar-por-coluna what-if data-hora-automatica pipeline-de-implantacao deployment-pipeline modo-dual
  modo-de-armazenamento nivel-de-privacidade formula.firewall dependencia-circular principais-influenciadores
  narrativa-inteligente linha-de-tendencia eixo-x eixo-y top-n countblank firstnonblank lastdate crossjoin
  selectedmeasure sincronizar-segmentacao workspace slicers bravo sqlbi
usual: >-
  medida visual gateway dataset refresh painel relatorio segmentacao relacionamento dimensao kpi grafico premium
  conjunto-de-dados fonte-de-dados modelo-de-dados modelagem granularidade divide related blank matriz eixo legenda
  rotulo-de-dados desktop indicador visualizacao espaco-de-trabalho tabelao velocimetro measure grafic*
  pagina-do-relatorio barra-horizontal barra-empilhada semaforo fonte-do-relatorio filtro-de-pagina cartao-de-kpi
  filter var drill* dimensional fato modelo-de-venda ano-anterior mes-anterior ano-fiscal receita-liquida
  inadimplencia churn funil dispersao mapa-de-calor storytelling scorecard data-warehouse dw cubo tamanho-do-modelo
  tenant locatario report conector odata on-premises modelo filtro cartao
shared: >-
  tabela coluna filtr* pagina import importacao atualizacao consulta servico service publicar publiqu* faturamento
  venda margem subtotal calendario hierarquia mapa tema botao capacidade licenca dado erp sharepoint mescl*
  parametro agregacao estoque regional filial acumulado visualizador ticket-medio cor origem fonte credencial guia
  aba icone fatia pizza barra linha titulo layout fundo paleta interacao usuario executivo exportar ordenar
  percentual soma media contagem valor numero carregar lento base chave produto vendedor loja fechamento clique
  clic* selecao selecion* navegacao destaque tendencia comparativo periodo gerencial controladoria etapa em-branco
  total ranking
shapes:
  - '\b[A-Z]{4,}\( ?(?:''[^''\n]{1,40}''|\w{1,40})?\['
  - '\b(?:Table|List|Text|Date)\.[A-Z]\w+'
  - '\b[df][A-Z][a-z]{4,}\b'

# Words of this category's world, folded, in the singular. Hyphens join the words of a term, `*` ends a stem and
# `.x` is a file extension. `names` name the category; `own` belong to it alone; `usual` mostly do; `ambiguous` are
# as common in everyday life; `shared` only hint. `shapes` are expressions over the text as written.
# A `technical` category is never chosen by one `ambiguous` or `shared` word alone: see `computing` in words.yaml.
# `emphasis` scales them all: a tool's words outweigh those of the people and the office around it.
emphasis: 1.3
technical: true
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
  esquema-estrela star-schema floco-de-neve muitos-para-muitos filtro-cruzado bidirecional cardinalidade query-folding
  folding linguagem-m codigo-m editor-avancado table.buffer mesclar-consulta acrescentar-consulta etapa-aplicada
  unpivot despivot* dataflow fluxo-de-dados datamart direct-lake directlake onelake lakehouse fabric vertipaq
  tabular-editor dax-studio performance-analyzer analisador-de-desempenho analysis-services ssas xmla tmdl rls ols
  row-level-security seguranca-em-nivel refresh-incremental atualizacao-incremental atualizacao-agendada modo-import
  modo-importacao live-connection drill drillthrough drill-through drill-down drilldown tooltip dica-de-ferramenta
  slicer segmentador segmentacao-de-dados bookmark formatacao-condicional relatorio-paginado report-builder
  report-server licenca-pro ppu premium-per-user embedded appsource deneb treemap sparkline small-multiples
  arvore-de-decomposicao grafico-de-pizza grafico-de-rosca grafico-de-barra grafico-de-linha grafico-de-coluna
  grafico-de-cascata visual-customizado layout-mobile ytd mtd yoy dashboard dash bi pl-300 da-100 seguranca-por-linha
  capacidade-dedicada capacidade-premium publicar-na-web mapa-de-forma mapa-coropletico metrica-de-uso
  editar-interacao painel-de-filtro painel-de-selecao tabela-de-dimensao coluna-condicional coluna-personalizada
  relacionamento-inativo relacionamento-ativo classificar-por-coluna ordenar-por-coluna what-if data-hora-automatica
  pipeline-de-implantacao deployment-pipeline modo-dual modo-de-armazenamento nivel-de-privacidade formula.firewall
  dependencia-circular principais-influenciadores narrativa-inteligente linha-de-tendencia eixo-x eixo-y top-n
  countblank firstnonblank lastdate crossjoin selectedmeasure sincronizar-segmentacao workspace slicers sqlbi
  tipo-alterado cabecalho-promovido promover-cabecalho transformar-dados editor-de-consulta obter-dados
  habilitar-carga coluna-de-indice coluna-de-exemplo preencher-para-baixo perfil-da-coluna um-para-muitos
  direcao-do-filtro dimensao-de-data dimensao-calendario cartao-de-varias-linhas grafico-de-area grafico-de-dispersao
  grafico-de-funil grafico-de-faixa grafico-combinado minigrafico barra-de-dados eixo-secundario titulo-dinamico
  medida-dinamica formato-dinamico calculo-visual visual-de-mapa visual-de-tabela visual-de-matriz
  visual-personalizado navegador-de-pagina exibir-como realce-cruzado detalhamento-cruzado assinatura-do-relatorio
  pagina-de-detalhe marcar-como-tabela allnoblankrow previousyear nextmonth startofmonth endofmonth datesmtd datesqtd
  totalqtd isselectedmeasure hasonefilter naturalinnerjoin pathitem zebra-bi alm-toolkit measure-killer
usual: >-
  gateway dataset refresh segmentacao kpi grafico conjunto-de-dados fonte-de-dados modelo-de-dados granularidade
  related blank rotulo-de-dados tabelao measure pagina-do-relatorio barra-horizontal barra-empilhada
  fonte-do-relatorio filtro-de-pagina cartao-de-kpi filter drill* dimensional modelo-de-venda ano-fiscal
  receita-liquida churn mapa-de-calor scorecard data-warehouse dw tamanho-do-modelo tenant report odata on-premises
  painel-de-venda relatorio-de-venda painel-comercial relatorio-comercial filtro-de-data filtro-de-relatorio
  pagina-oculta pagina-escondida credencial-da-fonte coluna-agrupada barra-agrupada espaco-de-trabalho visualizador
  na-fato da-fato dim dinamizar mapa-de-bolha mapa-preenchido total-geral linha-de-total linha-de-meta
  acumulado-do-ano media-movel pareto gauge waterfall painel-gerencial painel-de-indicador nova-medida criar-medida
  chave-substituta atualizacao-do-painel atualizacao-do-relatorio lista-suspensa passar-o-mouse curva-abc
ambiguous: >-
  medida visual painel relatorio relacionamento dimensao premium divide matriz eixo legenda desktop indicador
  visualizacao velocimetro semaforo fato ano-anterior mes-anterior inadimplencia funil dispersao cubo locatario
  conector modelo filtro cartao modelagem espaco-de-trabalho grafic* var bravo dinamizar storytelling parametro
  fundo-claro fundo-escuro subtotal rotulo detalhamento cascata rosca segmentar hierarquia
shared: >-
  tabela coluna filtr* pagina import importacao atualizacao consulta servico service publicar publiqu* faturamento
  venda margem subtotal calendario hierarquia mapa tema botao capacidade licenca dado erp sharepoint mescl* agregacao
  estoque regional filial acumulado visualizador ticket-medio cor origem fonte credencial guia aba icone fatia pizza
  barra linha titulo layout fundo paleta interacao usuario executivo exportar ordenar percentual soma media contagem
  valor numero carregar lento base chave produto vendedor loja fechamento clique clic* selecao selecion* navegacao
  destaque tendencia comparativo periodo gerencial controladoria etapa em-branco total ranking ruptura latitude
  longitude plot* bolha empilhad* agrupad* dinamic* detalhar ocult* exib* atualiz* duplic* realizado variacao
  porcentagem cabecalho marcador campo homologacao dre
shapes:
  - '\b[A-Z]{4,}\( ?(?:''[^''\n]{1,40}''|\w{1,40})?\['
  - '\b(?:Table|List|Text|Date)\.[A-Z]\w+'
  - '\b[df][A-Z][a-z]{4,}\b'

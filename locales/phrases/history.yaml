# How a note states a fact, changes one, or reports something done. Words have no accents or capitals.

prose: yes

shapes:
  changed: '(mud|troc|troqu|remarqu|alter|atualiz|substitu|migr|remarc|reagend|adi|antecip|transfer|reajust|atras|adiant|posterg|revis|rev|remanej|realoc|recalcul|renov|elev|aument|baix|diminu|reduz|prorrog|renegoci|corrig|ajust|redefin|reset|dobr|vir|sub|ca|empurr|estend|ampli|encurt)(ei|ou|i|iu|eu|amos|imos|emos|aram|iram|eram|[ai]d[oa]s?)'
  dropped: '(cancel|desist|abandon|descart|suspend|desmarc|desmarqu|largu|encerr|revog|desativ|larg|aposent|cort|vend|dispens|demit)(ei|ou|i|iu|eu|amos|imos|emos|aram|iram|[ai]d[oa]s?)|suspens[oa]s?'
  choosing: '(decid|escolh|adot|opt|combin|defin|resolv)(ei|ou|i|iu|eu|amos|imos|emos|[ai]d[oa])'

macros:
  of: de | do/s | da/s

cues:
  change: >-
    <changed> | agora | atualmente | hoje em dia | a partir <of> | daqui (para frente | em diante) | de volta
    | (passou | passei | passamos | passaram | passa | voltou | voltei | voltamos | foi | ficou) (para | pra | pro | a)
    | (passou | passei | passamos) &(@any ... para (@number | @figure))
    | novo/s | nova/s | mudanca | atualizacao | correcao | corrigindo | reajuste | na verdade | assumiu | no lugar | em vez | ao inves
  # A decision is taken back.
  reversal: >-
    (mudei | mudamos | mudou | mudaram | mudanca) de (ideia | plano/s) | (voltei | voltamos | voltou | voltaram | voltando) atras
    | pensando (bem | melhor) | (pensei | pensamos) melhor | repensei | repensamos | (decisao | plano) (revista | revisto | revertida | nova | novo)
    | nova decisao | revertemos | reverti | revimos | reconsiderei | no (fim | final) [das contas] !<of> | (acabei | acabamos) (optando | escolhendo | ficando | decidindo | fechando)
  # What was true is over.
  ending: >-
    <dropped> | (nao | n | nem) [@any] [@any] [@any] mais | (parei | paramos | parou | deixei | deixamos | deixou) (<of> | com | o | a)
    | (sai | saiu | saimos) <of> | caiu por terra | acabou !<of>
  decision: <choosing> | decisao | vamos | vou | usamos | fechamos | fechei | (fica | ficou) (decidido | combinado | definido)
  # Something is added to what was true.
  addition: tambem | tb | tbm | alem <of> | mais (um | uma) | outro | outra | extra | adicional
  doubt: >-
    talvez | (acho | sera | pode ser) que | quem sabe | nao sei se | ^ (e se | se | ideia) | pensando em | (pode | podem | deve | quer | querem | queria | quero)
    (mudar | subir | trocar | passar | aumentar | baixar) | (sugeriu | sugeriram | propos | cogitou)
  # Who gave the news is not what it is about.
  hearsay: ^ ... (avisou | avisaram | disse | falou | informou | confirmou | contou | comunicou) que
  again: de novo | novamente | outra vez | ^ (outro | outra | mais um | mais uma)
  # The old value, when a note gives both: "de 450 pra 500", "(era 450)".
  formerly: antes [era] | era | eram | (em vez | ao inves | no lugar) <of> | e nao | nao mais

# They tie a subject to its value.
linking: >-
  eh era sao ser sera fica ficam ficou ficar ficara esta estao ta tao to estou custa custam custando custar cobra cobram cobrando
  cobro cobrar sai saem saindo vale valem chama tem tenho temos vai vao usa usam uso usamos usar usando acontece mora moram pago paga
  tomo toma pagamos pagando pagar marcada marcado
# They say nothing of which thing is meant.
framing: >-
  se feira valor preco reais real r conto contos pila pilas dia dias todo toda todos todas sempre gente vou vamos decisao hoje ontem hj
  dr dra doutor doutora dona sr sra mes mensal h hs hora horas mesmo msm atual atualmente fazer faco faz numero partir disse avisou falou
  informou confirmou ficamos guardei guardado guardada guardados guardadas deixei coloquei botei pus levei nome ainda ja so la
currency: r reais real conto contos pila pilas pau paus mango mangos brl
units:
  weight: kg quilo quilos kilo kilos g gramas mg mcg toneladas arrobas
  volume: l litro litros ml gotas
  distance: km quilometros m metros cm mm
  time: min minuto minutos h hs hora horas segundos
  days: dia dias semana semanas mes meses ano anos
  share: '% porcento'
  times: x vez vezes parcelas
  data: gb mb tb mega megas giga gigas
  foreign: dolar dolares euro euros usd
# A number after one of these is that kind of value.
introduced: {dia: date, as: hour, das: hour}
# Kinds that answer the same question.
families: [date day month, hour part, number money]
prepositions: a ao aos as com de do da dos das em no na nos nas num numa para pra pro pras pros p por pelo pela pelos pelas via ate

numbers:
  {um: 1, uma: 1, dois: 2, duas: 2, tres: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10, onze: 11, doze: 12,
  treze: 13, catorze: 14, quatorze: 14, quinze: 15, dezesseis: 16, dezessete: 17, dezoito: 18, dezenove: 19, vinte: 20, trinta: 30,
  quarenta: 40, cinquenta: 50, sessenta: 60, setenta: 70, oitenta: 80, noventa: 90, cem: 100, cento: 100, duzentos: 200,
  trezentos: 300, quatrocentos: 400, quinhentos: 500, seiscentos: 600, setecentos: 700, oitocentos: 800, novecentos: 900}
scales: {mil: 1000, k: 1000, milhao: 1000000, milhoes: 1000000}
# After an amount of money, as opposed to the name of what was counted: "80 no mercado", but "3 pneus".
after_money: >-
  de do da dos das no na nos nas em com pra pro para p por pelo pela pelos pelas e a o as os ao hoje hj ontem anteontem so dessa desta
  essa esse nesse nessa dia ida mais pix debito credito dinheiro cartao ate total mas porque pq que
# Before a number that is no amount.
before_label: dia as das sala numero n no apto ap nota nf pedido versao rua lote placa km parcela os aro tamanho
# After the price of one.
rates: litro quilo kg metro cada unidade m2 m3 hora diaria saco duzia
totals: total totalizando totalizou deu subtotal soma

# Verbs in the past, besides those that their ending shows.
past: >-
  fui fomos foi fiz fez fizemos tive teve tivemos estive vi li dei deu veio vieram pus trouxe sai feito feita feitos feitas
past_shape: '\w{2,}(ei|ou|aram|eram|iram)|\w{2,}iu|\w{3,}(eu|amos|emos|imos)|(corr|com|beb|dorm|receb|vend|ped|assist|abastec|perd|atend|med|sub|escrev|consegu|devolv|transfer|invest|resolv|emit|imprim|discut|esquec|sent|bat|varr|colh|abr|ca|viv|conhec|aprend|reun|confer|ench|mex|serv|descobr|part)i'
not_past: sei lei vou sou estou dou vamos temos somos estamos usamos precisamos queremos podemos devemos museu pneu hoquei volei joquei
just_now: hoje hj ontem anteontem
negations: nao n nem num nunca quase
# The thing did not happen, or has yet to.
planning: >-
  vou vamos vai irei preciso precisa precisamos pretendo quero queria devo devia ia lembrar amanha proxima proximo falta
  marquei marcada marcado agendei agendada agendado remarquei desmarquei cancelei cancelou cancelaram faltei esqueci adiei decidi decidimos
# A price or a plan, and not money that changed hands.
quoting: >-
  custa custam cobra cobram vale orcamento orcou orcado cotacao cotei proposta meta limite teto previsao previsto vence subiu
  aumentou reajuste saldo preco pediu pedindo economizei
spending: >-
  gastei gastamos gastou gasto gastos gastando paguei pagamos pagou pago paga pagos pagamento comprei compramos compra compras custou
  custaram saiu sairam deu ficou abasteci despesa despesas torrei desembolsei cobrou cobraram investi
earning: >-
  recebi recebemos recebeu recebido recebidos recebimento recebimentos ganhei ganhamos faturei faturamos faturou faturamento vendi
  vendemos vendeu venda vendas entrou entraram caiu cairam rendeu receita receitas reembolso reembolsou estorno depositou
# Somebody else did it, so the money came in: "a Orbitel pagou 5 mil".
paying_me: pagou pagaram transferiu acertou
# They ask only whether one was there.
attending: fui fomos foi ir ido estive tive teve tivemos fiz fizemos fez passei visitei vi rolou aconteceu
# Done about a place without going to it.
from_afar: paguei pagamos liguei ligou mandei mandou renovei comprei subiu aumentou mudou indicou pedi
# The words of the question itself.
asking: >-
  quanto quantos quantas qto qtos qtas qnt qnts quando qdo qnd vez vezes ultima ultimo primeira primeiro total soma some somar somando
  somatorio mudou mudaram mudanca mudancas alterou historico evolucao evoluiu variou antes anterior anteriormente antigo antiga antigamente
  tempo faz desde ate agora valor valores preco dinheiro reais diz diga dizer fala calcula ve vc xavier todo conta dia data custava custavam
  hora horas horario cobrava pagava ficava morava usava valia longo atras epoca dias

# What the first word covers when money is added up.
covers:
  - gasolina combustivel abasteci abastecer abastecimento tanque posto
  - combustivel gasolina etanol alcool diesel abasteci abastecimento tanque posto
  - mercado supermercado atacadao mercadinho
  - supermercado mercado atacadao mercadinho
  - farmacia remedio drogaria medicamento
  - remedio farmacia drogaria medicamento
  - transporte uber taxi onibus metro passagem
  - comida almoco jantar janta lanche restaurante ifood pizza marmita
  - alimentacao almoco jantar janta lanche restaurante ifood pizza marmita mercado supermercado
  - luz energia
  - energia luz
# A further amount for the same thing: "uber 18 na ida e 22 na volta".
further: ida volta depois outro outra gorjeta taxa frete manha tarde noite hoje ontem
# Verbs of money that also say on what.
telling: abasteci vendi vendemos vendeu venda vendas
just_one: um uma o a outro outra
same_unit: [km quilometros, hora horas h hs, kg quilo quilos kilo kilos, litro litros l, minuto minutos min, metro metros m]

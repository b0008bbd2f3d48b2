# The types of value that a correction puts in each other's place. Words have no accents or capitals.

# Regular expressions. Any other word with a digit is a number.
shapes:
  date: '\d{1,2}/\d{1,2}(/\d+)?'
  hour: '\d{1,2}(h\d{0,2}|hs|hrs|:\d\d\w*)'
  decimal: '\d[\d.]*,\d+'
types:
  day: segunda terca quarta quinta sexta sabado domingo segundas tercas quartas quintas sextas sabados domingos amanha
  month: janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
  hour: meio-dia meia-noite
  part: manha tarde noite madrugada
  spelled: >-
    dois duas tres quatro cinco seis sete oito nove dez onze doze treze catorze quatorze quinze dezesseis dezessete dezoito
    dezenove vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem cento duzentos trezentos quatrocentos
    quinhentos seiscentos setecentos oitocentos novecentos
  colour: >-
    azul verde amarelo amarela vermelho vermelha preto preta branco branca cinza marrom roxo roxa rosa laranja bege lilas
    dourado dourada prata
  side: direita direito esquerda esquerdo
  rank: primeiro primeira segundo terceiro terceira quarto quinto sexto setimo oitavo nono decimo ultimo ultima
# Types that stand for one another, less surely.
interchangeable: number/spelled number/decimal decimal/spelled number/hour hour/spelled
# Small words that introduce the same kind of value.
alike:
  - em no na nos nas
  - de do da dos das
  - o a os as
  - pra pro para ao
negations: nao n nem
# What stands between a negation, or a subject, and the value that is denied or affirmed.
linking: mais e eh era foi sao eram fica de do da o a os as no na em pra pro para por com

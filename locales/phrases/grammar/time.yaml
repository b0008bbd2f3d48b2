# Dates and hours: <when> looks ahead, <period> looks back.

macros:
  weekday: >-
    (segunda/s !(via/s | parcela | dose | etapa | fase) {weekday=0} | seg {weekday=0} | (terca/s | ter
    &(@number <hour_unit> | @clock | as @number | [e] (qua | qui | sex | sab))) {weekday=1} | (quarta/s | qua) {weekday=2}
    | (quinta/s | qui) {weekday=3} | (sexta/s | sex) {weekday=4} | (sabado/s | sab) {weekday=5}
    | (domingo/s | dom) {weekday=6} ) !(semana <of> | quinzena) [feira/s]
  last_weekday: >-
    ((quarta | qua) {last_weekday=2} | (quinta | qui) {last_weekday=3} | (sexta | sex) {last_weekday=4}
    | (sabado | sab) {last_weekday=5} | (domingo | dom) {last_weekday=6}) [feira]
  month: >-
    (janeiro | jan) {month=1} | (fevereiro | fev) {month=2} | (marco | mar) {month=3} | (abril | abr) {month=4}
    | (maio | mai) {month=5} | (junho | jun) {month=6} | (julho | jul) {month=7} | (agosto | ago) {month=8}
    | (setembro | set) {month=9} | (outubro | out) {month=10} | (novembro | nov) {month=11} | dezembro {month=12}
  short_unit: >-
    (segundos | segundo | seg | segs) {unit=second} | (minuto/s | minutinho/s | min | m) {unit=minute}
    | (hora/s | horinha/s | h) {unit=hour}
  long_unit: >-
    (dia/s | d) {unit=day} | semana/s {unit=week} | quinzena/s {unit=fortnight} | (mes | meses) {unit=month}
    | ano/s {unit=year}
  day_number: '{day:@number | primeiro} | &@ordinal {day:@any} &(<of> (<month> | mes | <each>))'
  of_month: '[de] <month> [[de] {year:@year}]'

  span: >-
    {span:[uns | umas] {amount:@number} <long_unit>} | {span:[uns | umas] {amount:@number} <short_unit>}
    [e meia {extra_minutes=30} | [e] {extra_minutes:@number} !(vezes | x | <hour_unit> | <long_unit>) [minuto/s | min]]
    | {span:meia (hora | horinha) {amount=30} {unit=minute}}
  delay: (daqui [a | ha] | dentro de | em | apos | depois de | mais) <span>
  next: proximo | proxima
  coming: que vem | que vier | seguinte
  next_week: ([<in> | da] (<next> semana | semana <coming> | outra semana)) {next_week=yes}
  next_month: ([<in> | do] (<next> mes | mes <coming>)) {next_month=yes}
  of_each_month: (de | d | em) (cada | todo [santo] | todos os) (mes | meses) {every=month}
  in_month: '[<next_month> | (do | deste | desse) mes | <of_each_month> | <of_month>]'
  part_of_month: '[<in>] (@ordinal | segunda | quarta | quinta | ultima) (semana | quinzena) <of>'
  business_day: ({business:@ordinal | @number} | ultimo {business=-1}) dia util <in_month>
  future_day: >-
    [ainda] hoje [ainda | mesmo] {offset=0} | amanha {offset=1} | ontem {offset=-1} &<hour>
    | depois de amanha {offset=2} | [<in> | <in_this> | <this>]
    (<next> <weekday> {coming=yes} | <weekday> [<coming> {coming=yes} | agora | (dessa | desta) semana])
    | [<in>] [dia] {date:@date} | [<in>] [<next>] dia <day_number> <in_month>
    | [<in>] <day_number> de <month> [de {year:@year}] | [<in>] <business_day>
    | [<in>] <next> dia util {next_business=yes} | [<in>] [(comeco | inicio) &da] <next_week>
    | [<in>] (fim | final | ultimo dia) (&(do (mes | <next>) | (deste | desse) mes | de <month>) <in_month>) {day=-1}
    | [<in>] (comeco | inicio) (<next_month> | de <month> | do mes {day=1}) | <next_month>
    | [<in> | <in_this> | <this>] [<next>] (fim | final) de semana {weekday=5}

  part: >-
    ([de | da | pela | na | a] (manha | manhazinha | madrugada) | [bem | logo] (cedo | cedinho)) {part=morning}
    | ((de | da | a | pela | na | essa | esta) (tarde | tardinha) | pm | [no] (fim | final) (da | de) tarde)
    {part=afternoon} | ((de | da | a | pela | na | essa | esta) (noite | noitinha) | anoite) {part=night}
    | am {part=morning}
  minutes: '[e] {minute:@number} [minuto/s | min | m] | e meia {minute=30}'
  hour_unit: h | hora/s
  marked_hour: >-
    {clock:@clock} [<hour_unit>] | {hour:@number} <hour_unit> [~ <minutes> !(de <month>)]
    | {hour:@number} (e meia {minute=30} | [<minutes>] &<part>) | meio dia {hour=12} [<minutes>]
    | meia noite {hour=12} {part=night} [<minutes>] | {minutes_to:@number} para
    (<the> {hour:@number} [<hour_unit>] | [o] meio dia {hour=12})
  # A bare number is an hour only after one of these.
  at: >-
    as | [la] (pelas | pela | pelo) | (por volta | perto | antes | a partir) (das | do | da) | ate [as] | para as | umas
    | tipo [umas | as]
  hour: >-
    (<at> (<marked_hour> | {hour:@number} [e {minute:@number}] !(<long_unit> | minuto/s))
    | [a | ao | de | das] <marked_hour>) [em ponto]
  vague_time: >-
    mais tarde | daqui a pouco | logo mais | depois | [<in>] (fim | final) do (dia | expediente)
    | (depois | antes) do (almoco | jantar | expediente) | na hora do almoco | (essa | esta | nessa | nesta) semana
    {this_week=yes} [toda | inteira] | qualquer (hora | dia)

  each: todo/s [os] | toda/s [as] | tudo &(dia | <weekday> | semana | mes | manha | noite) | [a] cada
  weekdays: <weekday> ([e] [<the> | <in> | <each>] <weekday>)*
  several_weekdays: <weekday> ([e] [<the> | <in>] <weekday>)+ {every=week}
  nth_weekday: '({nth_week:@ordinal} | (ultimo | ultima) {nth_week=-1}) <weekday>'
  at_intervals: >-
    ([a] cada | (de | d) (@number [<short_unit>] | meia [hora]) em) {step:&(@number <short_unit> | meia) <span>}
    | [de | [a] cada] {step:{slashed:@date} <hour_unit>}
    | (de hora em | [a] cada | toda) {step:{span:hora {amount=1} {unit=hour}}}
    | ([a] cada | de hora e meia em) {step:{span:hora e meia {amount=90} {unit=minute}}}
    | (de minuto em | [a] cada | todo) {step:{span:minuto {amount=1} {unit=minute}}}
  working_days: '{weekday=0} {last_weekday=4} {every=week}'
  repetition: >-
    (<each> [santo] dia/s | diariamente | (uma | 1) vez (por | ao) dia) {every=day}
    | <each> (manha/s {part=morning} | tarde/s {part=afternoon} | noite/s {part=night}
    | (fim | final) (de | do) (tarde | dia)) {every=day} | [<each> | <in>] (dias uteis | dias de semana) <working_days>
    | (<each> dia (util | de semana) | durante a semana) <working_days>
    | [de | <each>] <weekday> (a | ate) <last_weekday> {every=week}
    | (<each> | sempre [<in> | as | aos] | (as | aos | nas | nos)
    &(segundas | tercas | quartas | quintas | sextas | sabados | domingos)) <weekdays> {every=week}
    | (<each> semana/s | semanalmente | (uma | 1) vez (por | na) semana) {every=week}
    | (<each> | aos | nos) (fim | fins | final | finais) de semana {weekday=5} {weekday=6} {every=week}
    | (<each> (mes | meses) | mensalmente | (uma | 1) vez (por | ao | no) mes | <each> (comeco | inicio) (de | do) mes)
    {every=month} | (<each> | sempre [no]) dia <day_number> !(<hour_unit> | <part> | e meia) <in_month> {every=month}
    | <each> <business_day> {every=month} | <each> (fim | final | ultimo dia) (de | do) mes {day=-1} {every=month}
    | [<in>] (dia <day_number> | (fim | final | ultimo dia) {day=-1} | (comeco | inicio | primeiro dia) {day=1}
    | ({business:@ordinal | @number} | ultimo {business=-1}) dia util) <of_each_month>
    | <each> primeiro dia do mes {day=1} {every=month} | (<each> ano/s | anualmente) {every=year}
    | ([a] cada | (de | d) @number em) {interval:@number} <long_unit> {every=day}
    | (<each> <nth_weekday> [(do | de cada) mes] | [<in>] <nth_weekday> de (cada | todo) mes) {every=month}
    | (bimestralmente | <each> bimestre) {interval=2} {unit=month} {every=month}
    | (trimestralmente | <each> trimestre) {interval=3} {unit=month} {every=month}
    | (semestralmente | <each> semestre) {interval=6} {unit=month} {every=month}
    | (semana sim semana nao | <weekday> sim <weekday> nao) {interval=2} {unit=week} {every=day}
    | {per_day:@number} (vezes | x) (por | ao | no) dia {every=day} | <at_intervals> | <several_weekdays> &<hour>
    | (quinzenalmente | <each> quinzena) {interval=15} {unit=day} {every=day}
    | ([um] dia sim (dia | outro) nao | [em] dias alternados) {interval=2} {unit=day} {every=day}

  # "Às 8 e 20" is one hour, and "às 8, 14 e 20" is three.
  bare_listed: '{listed:[as] {hour:@number} [<hour_unit>] [<part>]}'
  listed: '{listed:<hour> [<part>]}'
  hour_list: >-
    (&as | &(@number , @number)) <bare_listed> (, <bare_listed>)+ e <bare_listed> !<long_unit>
    | (<listed> | &(@number e @number <hour_unit>) <bare_listed>)
    ((e [tambem | depois | de novo | outra vez] | , | &@number | &@clock) !<notice> !<window> <listed>)+
  edge_hour: '{edge:(<marked_hour> | {hour:@number} !<long_unit>) [<part>]}'
  window: >-
    (das | do | da | de &<marked_hour>) <edge_hour> (as | a | ao | ate [<the>]) <edge_hour>
    | entre [<the>] <edge_hour> e [<the>] <edge_hour>
  closes: '{closes:([<the>] <marked_hour> | as {hour:@number}) [<part>]}'
  series_end: >-
    (por | durante | [pelos | pelas | nos | nas | durante <the>] (proximos | proximas)) [mais] {lasts:<span>} [seguidos]
    | ate [o | a] {until:<future_day> | <month>} [&as <closes>] | ate <closes>
    | ate [o] (fim | final) ({until:do ano {month=12}} | da semana {this_week=yes})
  series_start: >-
    (a partir | comecando | iniciando | a comecar | com inicio) [<of> | <in> | por] !([dia] @number <of_each_month>)
    ({start:<future_day> | <month> | <delay>} | agora | ja) | (comecando | iniciando | a primeira | o primeiro) &<hour>
  exception: >-
    (menos | exceto | fora | tirando | salvo | mas nao) [<in> | <the> | aos | de]
    {except:<weekdays> | (fim | fins | final | finais) de semana {weekday=5} {weekday=6}}
  series_detail: <series_end> | <series_start> | <exception> | <hour_list> | <window>
  # "8h antes do café" is an hour, unless another one follows.
  notice: >-
    !(!(1 | 2 | 3 | 4 | 24 | 48 | 72 | uma | duas | tres | quatro) @number <hour_unit> !(... <hour>))
    ([com] {notice:<span> (antes | de antecedencia | (depois | apos) {afterwards=yes})} | (faltando | quando (faltar | faltarem)) {notice:<span>})
    | (na | de | no) {notice:{span:(vespera | dia anterior) {amount=1} {unit=day}}}

  when_piece: >-
    <notice> (e <notice>)* | <repetition> | <series_detail> | <delay> [e <span>]
    | (<this> | <in_this> | [<in>] <next>) <several_weekdays> {one_round=yes}
    | [<in>] <several_weekdays> [<coming> {one_round=yes} | (dessa | desta) semana {this_week=yes}]
    | {start:hoje {offset=0}} e {until:amanha {offset=1}} {every=day}
    | {start:amanha {offset=1}} e {until:depois [de amanha] {offset=2}} {every=day}
    | <future_day> [{hour:@number} &(, | de | para | que) !(de <month> | para <the> @number)]
    | <hour> [<part>] de (hoje {offset=0} | amanha {offset=1} | <weekday>) | !<notice> <hour> | <part>
  when: >-
    ([para [o | a] | ja | so] (<when_piece> | <vague_time>)
    [de &(<each> (mes | meses | ano/s | semana/s) (<link_word> | <hour> | , | $)) <repetition>])+
  # In the text of a reminder, "a reunião de sexta" is not the reminder's day.
  when_in_text: >-
    <the> (@number ~ !(<hour_unit> | <part> | e | em ponto | <of> | para | que | <future_day> | <courtesy> | <in> | com)
    @any | <weekday> ~ !<when_piece> @any) {plain=yes} | em <month> $
    | (de | da | do | das) (<future_day> | <marked_hour> | <several_weekdays> !<hour>) {loose=yes}
    | [, {set_apart=yes}] <notice> <closing> | <notice> !<when_piece> {plain=yes}
    | &para [para [o | a]] <when_piece> (!(hoje | amanha) <when_piece>)* {aimed=yes}
    [%<names_a_reminder> {asked_for=yes}] [%<rebooking> {plain=yes}]
    | (!para !(<notice> !<when_piece>) <when_piece>)+ [<vague_time>] | <vague_time> $
  # One asks for "um lembrete pra sexta", but in "me lembra de remarcar pra sexta" the day is the errand's.
  names_a_reminder: <opening> [@any [@any [@any [@any]]]] (lembrete | alarme | alerta | aviso | despertador | timer)
  rebooking: >-
    ... (de | para | que | lembrete | eu) (marcar | remarcar | agendar | reagendar | adiar | antecipar | mudar | passar
    | transferir | reservar | encomendar)

  # Words of time that were not read. With one of these left over, the bot asks instead of setting.
  time_word: >-
    @number | @clock | @date | @ordinal | <weekday> | <month> | <short_unit> | <long_unit> | hoje | amanha | manha | tarde
    | noite | madrugada | meio dia | meia | feriado/s | util | uteis | vez | vezes | cada | todo/s | toda/s | ultimo
    | ultima | fim | fins | final | finais | <next> | pares | impares | alternados | alternadas
  link_word: de | do/s | da/s | que | para | sobre
  text_link: '<link_word> [<the> | eu] | :'
  time_link: (depois | antes | dia) <of>
  text_opening: de | que | para eu
  holiday: feriado/s | feriadao | natal | ano novo | reveillon | virada | carnaval | pascoa | ferias
  stray_start: >-
    (e | ou | nao | mas | alias | quer dizer | digo) (<the> | <in> | <of> | tambem | depois | novo | outra | outro | daqui)*
    <time_word> | menos | exceto | fora | tirando | ate | durante | a partir | comecando | [a] cada | sempre que
    | por (@number | uns | umas | todo | toda) | (<the> | <in>)* (<weekday> | @date | @ordinal | ultimo | ultima)
    (<time_word> | <of> | sim) | [de] @number (<short_unit> | <long_unit> | vezes | x | em @number) | <in> <month>
    | [<in>] <holiday> &<link_word> | <in> (dia | semana | mes) <of> @any | <each> <time_word>
    | (util | uteis | pares | impares | sim | vez | vezes) | <of> <each> | [no] (horario | hora | fuso) <of> !brasilia @any
    | <part_of_month> (<month> | mes [<coming>]) | utc | gmt | sem ser | [<in>] (outra | outro) <time_word> | @ordinal (e @ordinal | &<hour>)
  stray_opening: >-
    {stray:<stray_start> ...} (<link_word> !<time_word> !novo | :) &@any | {stray:<stray_start> <time_word>*}
  stray: >-
    <at_intervals> | (a cada | de @number em) @number [<time_word>] | @number (vezes | x) (por | ao | no | na) <long_unit>
    | <notice> $ | <notice> {untimed=yes} | @date <hour_unit>
    | (menos | exceto | tirando) [<in> | <the> | aos | de | em] <time_word> {in_series=yes}
    | (@number vezes | ate [<the>] <holiday>) {in_series=yes} | (por | durante) @number <long_unit> $ {undated=yes}
    | <part_of_month> (<month> | mes [<coming>]) $ {undated=yes}
    | e [tambem] (<hour> $ | [<future_day>] <hour> &(de | para | que))
    | (e | ou) (de novo | outra vez) <when_piece>
    | (cada | <hour> (e | ou) | (e | ou) <hour> | <future_day> (e | ou) | (e | ou) <future_day>) {beside_cut=yes}
    | (no | pelo) (horario | fuso) <of> !brasilia @unknown $
  stray_in_schedule: >-
    <stray> | (e | ou) [dia] @number | feriado/s | @ordinal <weekday> | (ultimo | ultima) <weekday> <of>
    | <of> <each> mes {beside_cut=yes} | do mes {beside_cut=yes} &<hour> | @number (vezes | x)
  when_answer: >-
    (<lead> | <second_thought>)* [{rejected:nao [e | era] <when> , | <when> nao (, | &e)} [e]]
    [pode ser | melhor | prefiro | era | <change> | <put> | <mark> | faz | deixa &para | adia | adiar | me <remind>]
    (<when> [<bare_hour>] | [para] <span> | <bare_hour> [<when>] | [em | para] <month>)
    [{rejected:(, | e) nao [e] <when> | (em vez | ao inves) (de | das | da) (<when> | @number)}]
    (<courtesy> | na verdade | melhor)*
  second_thought: >-
    (agora | ainda) nao , | nao (, | &(<hour> <closing> | melhor | pera | nao ,)) | errei | me enganei | (falei | digitei | escrevi) errado
    | quer dizer | [eu] quis dizer | digo | ou melhor | corrigindo | correcao | perdao | espera | calma | minto | na real
  delay_answer: >-
    <opening> (<reminder_put_off> | atrasa | soneca [de] | &mais | me da &mais | (antecipa | adianta) {earlier=yes})
    [<this> | ele | <here> | [<determiner>] lembrete] [por | em] [mais] <span> <closing>
  notice_answer: <lead>* [melhor | me (<remind> | <warn>)] <notice> <courtesy>*
  hours_answer: '&as <hour_list>'
  end_answer: <lead>* [melhor] ate [o | a] {until:<future_day> | <month>} <courtesy>*
  # How long a scheduled recap stays silent. With <pause_length>, even a verb that stops it only pauses it.
  pause_length: >-
    (por | durante | pelos | pelas | nos | nas) [<the>] [proximos | proximas] {lasts:<span>}
    | [a partir <of> {skipped:<future_day>}] ate [o | a] ({until:<future_day> | <month>} | (fim | final) da semana {this_week=yes})
    | [de | do] {skipped:<future_day>} (e [de] | nem | a | ao | ate [o]) {skipped:<future_day>}
    | [de] &(hoje | amanha | depois de amanha) {skipped:<future_day>} [<part>]
    | [durante | por] (<this> | <in_this> | <of_this>) (semana {this_week=yes} | mes {this_month=yes})
  pause_days: >-
    <pause_length> | {lasts:<span>} | [<of> | <of_this>] {skipped:[<in> | <in_this> | <this>] [<next>] (fim | final) de semana {weekday=5} {weekend=yes}}
    | [<of> | <of_this>] {skipped:<future_day>}
  bare_hour: '{hour:@number} [e {minute:@number}]'

  past_unit: <long_unit> | trimestre/s {unit=quarter} | semestre/s {unit=semester} | (hora/s | h) {unit=hour}
  calendar_unit: >-
    semana {unit=week} | mes {unit=month} | ano {unit=year} | trimestre {unit=quarter} | semestre {unit=semester}
  gone: passado | passada | anterior | que passou
  past_day: >-
    hoje [cedo | mais cedo | <part>] {back=0} {unit=day} | ontem [<part>] {back=1} {unit=day}
    | (anteontem | antes de ontem) {back=2} {unit=day} | (ultima | ultimo) <weekday> {gone=yes}
    | <weekday> [<gone> {gone=yes} | da semana passada {last_week=yes} | (dessa | desta) semana] | [dia] {date:@date}
    | dia <day_number> [<of_month>] | <day_number> de <month> [de {year:@year}]
    | [ha | faz] {back:@number} (dia/s {unit=day}) atras
  stretch: >-
    (ultimo/s | ultima/s) ({last:@number} | {last=1} !(dias | semanas | meses)) <past_unit>
    | {last:@number} (ultimos | ultimas) <past_unit> | (ultimos dias {last=7} | ultimas semanas {last=30}
    | ultimos meses {last=90}) {unit=day} | (ha | faz) [uns | umas] {last:@number} <long_unit> [atras]
    | {last:@number} <long_unit> para ca | <calendar_unit> (<gone> {back=1} | (retrasado | retrasada) {back=2}
    | (atual | corrente) {back=0}) | [ultimo] (fim | final) de semana [passado] {back=0} {unit=weekend} | <past_day>
    | [mes de] <month> [[de] {year:@year} | passado | (deste | desse) ano | do ano passado {last_year=yes}]
    | [ano de] {year:@year} | {year_month:@month}
  present: '<calendar_unit> {back=0} [toda | todo | inteira | inteiro]'
  edge: '[<the>] ([(comeco | inicio | fim | final) (<of> | <of_this>)] (<stretch> | [<this>] <present>))'
  range: >-
    (entre | de | do | desde) {since:<edge>} (e | a | ao | ate) {until:<edge>}
    | {since:{date:@date}} (a | ate) {until:<edge>} | (entre | de | do) [o dia | os dias | dia] {first_day:@number}
    (e | a | ao | ate) {until:[o] [dia] <day_number> [<of_month>]}
    | (desde | a partir (<of> | <of_this>)) {since:<edge>} | <of> {since:<edge>} (para ca | em diante | ate agora)
    | (depois <of> | apos) {after:<edge>} | antes <of> {before:<edge>} | ate {until:<edge>}
    | [de] {since:ontem {back=1} {unit=day}} (e [de] | para) hoje
  period: >-
    <range> | [<in> | <in_this> | <of> | <of_this> | <this> | durante [<the>] | <the> | la (em | por)]
    {during:<stretch>} | (<this> | <in_this> | <of_this> | <of> | <in> | <my>) {during:<present>}
    | do {during:dia {back=0} {unit=day}} !(@number | @date)

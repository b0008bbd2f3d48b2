# Hints in a message that is not a command. Each is a regular expression over the message in lower case,
# without accents, and with punctuation turned into single spaces.
greeting:
  - '^(oi+e?|ola+|opa|e ?ai|eae|salve|alo|bom dia|boa tarde)\b'
# A goodbye is a clause made only of these and of `pleasantry`: "entregar até amanhã" is none.
farewell:
  - 'tchau\w*|xau|flw|falou|fui|boa noite|bom descanso|bom (fim|final) de semana|bom fds'
  - 'ate (amanha|mais( tarde| ver)?|logo|segunda|depois|a proxima|breve)'
  - 'por hoje (e|eh) (so( isso)?|isso)|(e|eh) (so( isso)?|isso) por hoje|(chega|deu|encerrei|terminei) por hoje'
  - '(vou|indo) (nessa|dormir|embora|desligar|encerrar)'
pleasantry:
  - 'valeu|vlw|(muito )?obrigad[oa]|brigad[oa]|ok|blz|beleza|entao|bom|e|ja|eu|to|ta|agora|aqui|ai|mano|cara|viu'
  - 'xavier|x|abraco|abs|por hoje|pra (voce|vc)|por tudo|kk+'
amendment:
  - '^(ah |ops |opa |nao )*(na verdade|alias|quer dizer|ou melhor|corrigindo|correcao|digo|ps|obs|e tambem)\b.'
  - '^(ah )?(e|mais) (\w+ ){1,6}(tambem|tb|tbm)$|^(ah )?e (o|a|os|as|mais) \w+( \w+)?$'
  - '^(ah |ops |opa |nao )*(e|eh|era|nao) (n[oa] |dia |as |em )?(\d+\w*|segunda|terca|quarta|quinta|sexta|sabado|domingo|hoje|amanha)( \w+){0,3}$'
reason:
  - '^(e |eh |foi )?(porque|pq|por que|pois|por causa|ja que|o motivo|motivo|a razao|e que|eh que|because)\b'
  # The rest of a sentence that began with "porque".
  - '^(e|eh|era|fica|ficou|sai|saiu|custa|ta|esta|tava|tem|da|deu) (bem |muito |mto )?(mais|menos|melhor|pior|gratis|de graca|barato|caro)\b'
  - '^(mais|menos|por ser|pel[oa]|pra (nao|evitar|economizar|facilitar|ganhar))\b.'

# A yes that asks for something, unlike "ok" or "perfeito", which may only close the last subject.
assent:
  - '^(ok |blz |beleza |ah )*(s+|si+m+|y|yes|quero|pode|claro|por favor|pf|pfv|confirm\w+|manda|bora|aprov\w+|salva|guarda)\b'
not_worth_saving:
  - '\b(nem|nao|n) (vale|compensa|precisa|preciso)( a pena| nem| de)* (anotar|salvar|guardar|registrar|documentar)\b'
  - '^(ah |mas |isso |isso ai )*(e|eh) (meio |muito |mto |bem |tao )?(obvio|besteira|bobagem)( demais| ne)?$'
  - '^(ah |mas |isso )*todo mundo (ja )?sabe( disso| isso)?$'
  - '^(ah |mas |deixa )*(disso |isso )?eu (vou lembrar|lembro)( disso| depois| sozinh[oa])*$'
  - '\b(not worth (documenting|saving|noting)|this is obvious|everyone knows this|i ll remember this)\b'

refusal:
  - '\b(nao|n|nem|nunca|sem)\b'
asking_nicely:
  - 'pode|quero|prefiro|vamos|melhor|sim|por favor|pfv?|mesmo|msm'

# Worth a search, in case it is a question without its mark or a topic by itself: "vencimento do IPTU".
maybe_asking:
  - '^(e |mas |ai )?((com|pra|para|de|em|ate|a) )?(quando|como|quem|onde|que|qual|quant[oa]s?) (\w+ ?){1,8}$'
  - '^\w+( d[eoa]s? \w+){0,2}$'

# Words that a correction can put in each other's place, as numbers are.
weekday:
  - '^(segunda|terca|quarta|quinta|sexta|sabado|domingo|hoje|amanha)$'

# Unlike the others, this one sees the punctuation: "não, é almoço".
reply_to_a_card:
  - '^(nao|n|sim) ?[,.!] *\w+ \w'

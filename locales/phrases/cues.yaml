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
reason:
  - '^(e |eh |foi )?(porque|pq|por que|pois|por causa|ja que|o motivo|motivo|a razao|e que|eh que|because)\b'
not_worth_saving:
  - '\b(nem|nao|n) (vale|compensa|precisa|preciso)( a pena| nem| de)* (anotar|salvar|guardar|registrar|documentar)\b'
  - '^(ah |mas |isso |isso ai )*(e|eh) (meio |muito |mto |bem |tao )?(obvio|besteira|bobagem)( demais| ne)?$'
  - '^(ah |mas |isso )*todo mundo (ja )?sabe( disso| isso)?$'
  - '^(ah |mas |deixa )*(disso |isso )?eu (vou lembrar|lembro)( disso| depois| sozinh[oa])*$'
  - '\b(not worth (documenting|saving|noting)|this is obvious|everyone knows this|i ll remember this)\b'

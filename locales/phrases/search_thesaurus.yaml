# Everyday Brazilian Portuguese, at home and at work. Plurals and verb forms need no line of their own.
# An expression has at most three words, not counting grammar words.

# Words that stand for one another.
synonyms:
  # Common verbs and qualities
  - apagar, deletar, excluir, remover, eliminar, limpar, delete, descartar
  - arrumar, consertar, corrigir, reparar, resolver, solução, fix, ajeitar
  - trocar, substituir, mudar, migrar, alterar
  - começar, iniciar, início, estrear
  - terminar, acabar, concluir, finalizar, encerrar
  - adiar, postergar, remarcar, prorrogar, reagendar, empurrar
  - cancelar, desistir, suspender, rescindir, abandonar, largar
  - marcar, agendar, reservar, programar
  - comprar, adquirir, encomendar
  - enviar, mandar, encaminhar, despachar
  - avisar, notificar, alertar, comunicar, informar, lembrete
  - escolher, optar, decidir, definir, bater o martelo
  - combinar, acordo, acertar, alinhar
  - esquecer, perder, sumir, desaparecer, extraviar
  - recuperar, restaurar, resgatar, salvar, reaver
  - desfazer, reverter, voltar atrás, rollback, revert, reset
  - juntar, unir, mesclar, merge, combinar, agrupar, consolidar, unificar
  - separar, dividir, quebrar, repartir, fatiar
  - diminuir, reduzir, encolher, baixar, cortar, enxugar, menor
  - aumentar, crescer, ampliar, subir, elevar, maior
  - guardar, armazenar, salvar, arquivar
  - conferir, verificar, checar, validar, revisar, testar
  - proibir, impedir, bloquear, barrar, travar, proteger, restringir
  - permitir, liberar, autorizar, aprovar
  - ajudar, auxiliar, apoiar, suporte
  - explicar, ensinar, orientar, treinar
  - mostrar, exibir, apresentar, aparecer
  - esconder, ocultar, ignorar, invisível
  - quebrar, estragar, pifar, defeito, enguiçar, queimar, danificar
  - lento, devagar, demorar, lerdo, pesado, travar, arrastado, performance, desempenho
  - rápido, veloz, ágil, acelerar, agilizar, otimizar, performance, desempenho, velocidade
  - caro, salgado, preço alto
  - barato, econômico, economizar, poupar, desconto, promoção
  - grátis, gratuito, de graça, isento
  - grande, enorme, gigante, pesado, volumoso, tamanho
  - errado, incorreto, equivocado, engano, divergente, inconsistente
  - igual, idêntico, duplicado, repetido, em dobro
  - vazio, nulo, em branco, null, none, nan, faltando, ausente
  - antigo, velho, obsoleto, legado, desatualizado
  - automático, automatizar, sozinho, robô, automação
  - urgente, emergência, prioridade, crítico
  - atrasar, atraso, fora do prazo, vencido
  - prazo, deadline, data limite, vencimento, data de entrega
  - vencer, expirar, validade, renovar, caducar
  - barulho, ruído, barulhento, chiado, rangendo
  - cansado, cansaço, exausto, esgotado, fadiga, burnout, sobrecarregado, estresse
  - briga, discussão, conflito, desentendimento, atrito, treta
  - reclamar, queixa, insatisfeito, chateado
  - elogiar, reconhecimento, parabenizar, agradecer
  - foco, concentração, distração, interrupção, produtividade
  - semanal, toda semana
  - mensal, todo mês, mensalidade
  - diário, todo dia, diariamente
  - noite, madrugada, noturno
  - manhã, cedo, matinal
  - fim de semana, sábado, domingo, fds
  # People
  - chefe, gestor, gerente, líder, supervisor, coordenador, patrão, diretor, chefia
  - funcionário, empregado, colaborador, contratado, subordinado, liderado
  - equipe, time, squad, galera, turma
  - cliente, freguês, consumidor, comprador, contratante
  - fornecedor, prestador, terceirizado, distribuidor, consultoria
  - novato, recém-chegado, iniciante, júnior, estagiário, onboarding, trainee
  - mãe, mamãe, mainha
  - pai, papai, painho
  - avó, vó, vovó, avô, vovô
  - esposa, mulher, companheira, patroa
  - marido, esposo, companheiro
  - filho, filha, criança, menino, menina, guri, piá, moleque, bebê, neném, caçula, infantil
  - amigo, colega, parceiro
  - dono, proprietário, responsável, locador
  - faxineira, diarista, empregada, faxina, limpeza
  - contador, contabilidade, contábil
  - advogado, jurídico, processo judicial
  # Home and street
  - aluguel, locação, inquilino, imobiliária, locatário
  - condomínio, síndico, prédio, portaria, porteiro
  - geladeira, refrigerador, freezer, congelador
  - vazamento, vazar, goteira, infiltração, pingando
  - encanador, bombeiro hidráulico, encanamento, cano, hidráulica
  - luz, energia, eletricidade, elétrica
  - ar condicionado, split, climatização
  - máquina de lavar, lavadora, lava e seca
  - mofo, bolor, umidade, fungo
  - televisão, tv, televisor
  - celular, telefone, smartphone, iphone, android, fone
  - internet, wifi, wi-fi, roteador, modem, banda larga, fibra, conexão, sinal
  - mercado, supermercado, feira, atacadão, mercearia, hortifruti
  - entrega, frete, encomenda, correio, transportadora, delivery, sedex
  - presente, lembrancinha, mimo
  - aniversário, niver, parabéns
  - festa, comemoração, confraternização, celebração, happy hour
  - gasolina, combustível, etanol, álcool, diesel, abastecer
  - oficina, mecânico, revisão, manutenção, conserto
  - habilitação, cnh, carteira de motorista
  - multa, infração, penalidade, autuação
  - trânsito, engarrafamento, congestionamento
  - estacionamento, garagem, estacionar
  - bicicleta, bike, pedalar, ciclismo
  - ônibus, busão, coletivo, rodoviária
  - avião, voo, aéreo, aeroporto, passagem
  - hotel, pousada, hospedagem, airbnb, hostel, resort
  - mala, bagagem, mochila
  - férias, folga, recesso, descanso, feriado, licença
  - cachorro, cão, cadela, dog, doguinho, filhote
  - gato, felino, gatinho
  - mandioca, aipim, macaxeira
  - tangerina, mexerica, bergamota
  - biscoito, bolacha
  - marmita, quentinha, almoço
  # Money
  - preço, valor, custo, custar, orçamento, cotação
  - gasto, despesa, custo, gastar
  - pagar, quitar, boleto, fatura, cobrança
  - salário, remuneração, ordenado, holerite, contracheque, folha de pagamento
  - aumento, reajuste, promoção, dissídio, mérito
  - faturamento, receita, vendas
  - lucro, margem, rentabilidade, ganho
  - dívida, empréstimo, financiamento, parcela, prestação, juros
  - inadimplência, calote, devedor
  - reembolso, estorno, devolução, ressarcimento, restituição
  - imposto de renda, irpf, leão, receita federal, declaração
  - nota fiscal, nf, nfe, recibo, comprovante
  - seguro, apólice, seguradora, sinistro, franquia
  - aposentadoria, previdência, inss
  - assinatura, mensalidade, plano, licença, anuidade
  # Health
  - consulta, atendimento, retorno, consultório
  - plano de saúde, convênio, unimed
  - dormir, sono, insônia, acordar, cochilo
  - emagrecer, dieta, perder peso, regime, nutricionista, engordar
  - dor de cabeça, enxaqueca, cefaleia
  - costas, coluna, lombar, postura
  - terapia, psicólogo, terapeuta, saúde mental, ansiedade, psiquiatra
  - vacina, imunização, dose, injeção
  - óculos, oftalmologista, oftalmo, vista, olho, lente, visão
  - grávida, gravidez, gestação, gestante, pré-natal
  - academia, musculação, malhar, treino
  # Work
  - trabalho, emprego, serviço, trampo, expediente
  - empresa, firma, companhia, organização
  - contratar, recrutar, admissão, vaga, processo seletivo, candidato, entrevista, currículo
  - demitir, desligamento, mandar embora, dispensar, rescisão, pedir as contas, turnover
  - home office, remoto, trabalhar de casa, teletrabalho, híbrido, presencial
  - hora extra, banco de horas, plantão, sobreaviso
  - feedback, retorno, devolutiva, avaliação, crítica
  - one on one, 1:1, 1on1, conversa individual
  - meta, objetivo, okr, alvo
  - indicador, métrica, kpi, medida
  - tarefa, demanda, atividade, pendência, card, ticket, chamado, backlog
  - planejamento, planning, cronograma, roadmap, plano
  - estimativa, previsão, projeção, forecast
  - escopo, requisito, especificação
  - delegar, repassar, distribuir, centralizar, microgerenciar
  - apresentação, slide, powerpoint, ppt, palestra
  - treinamento, capacitação, curso, workshop, mentoria, aula
  - documentação, manual, wiki, readme, tutorial, guia, passo a passo
  - ata, minuta, resumo da reunião
  - diretoria, board, executivo, presidência, ceo
  - rh, recursos humanos, departamento pessoal
  - estoque, inventário, almoxarifado, depósito
  - loja, filial, unidade, regional
  - propaganda, anúncio, publicidade, marketing, divulgação, campanha
  - verba, orçamento, budget
  # Computers
  - computador, pc, notebook, laptop, máquina, desktop
  - aplicativo, app, programa, software, sistema, ferramenta
  - site, página, portal, web
  - senha, password, credencial, token, chave, segredo, secret
  - login, autenticação, acesso, logar
  - erro, bug, falha, exceção, exception, defeito, crash, dar pau, dar ruim
  - fora do ar, cair, derrubar, indisponível, queda, offline, incidente
  - backup, cópia de segurança, cópia
  - mensagem, whatsapp, zap, chat, slack, teams, telegram
  - email, e-mail, correio eletrônico, outlook, gmail
  - planilha, excel, xlsx, sheets, csv
  - pasta, diretório, caminho, folder, path
  - foto, imagem, figura, print
  - baixar, download
  - publicar, deploy, implantar, produção, release, lançar
  - instalar, setup, configurar
  - atualizar, refresh, update, upgrade, recarregar
  - memória, ram
  - biblioteca, lib, pacote, dependência, módulo
  - ambiente virtual, venv, virtualenv, conda
  - laço, loop, iterar, percorrer, repetição
  - paralelo, concorrência, thread, multiprocessing, assíncrono, async, asyncio, simultâneo
  - acento, acentuação, encoding, codificação, utf-8, latin-1, caractere, unicode
  - fuso, timezone, utc, fuso horário
  - calendário, tabela de datas
  - depurar, debug, debugar, breakpoint
  - log, logging, registro, rastro
  - formatar, lint, linter, ruff, black, estilo de código
  - tipagem, type hint, mypy, anotação de tipo
  - raspagem, scraping, crawler, selenium, beautifulsoup, playwright
  - requisição, request, http, api, endpoint
  - agendador, cron, airflow, agendamento, scheduler
  - expressão regular, regex
  - arredondar, decimal, float, centavo, precisão
  - consulta, query, select, sql
  - contêiner, container, docker
  - branch, ramo, ramificação
  - main, master, branch principal
  - repositório, repo
  - pull request, pr, merge request, revisão de código, code review
  - histórico, log, linha do tempo
  - versão, release, tag, versionamento
  - sobrescrever, force, forçar, atropelar
  - integração contínua, ci, pipeline, esteira, actions
  - painel, dashboard, relatório, report, dash
  - gráfico, visual, visualização, chart
  - filtro, segmentação, slicer, segmentador
  - fórmula, cálculo, medida, dax, expressão
  - modelo semântico, dataset, conjunto de dados
  - cor, tema, paleta, identidade visual, layout, design, aparência
  - celular, mobile, móvel
  - inteligência artificial, ia, llm, chatgpt, copilot
  - power bi, pbi, pbix

# A subject's names, then the things that come under it.
subjects:
  carro, automóvel, veículo, auto: pneu, óleo, motor, freio, embreagem, bateria, ipva, licenciamento, mecânico, oficina, gasolina, detran, cnh, para-brisa, km
  transporte, condução, deslocamento: ônibus, metrô, uber, táxi, carona, bicicleta, moto, carro, trânsito, pedágio
  casa, apartamento, apê, apto, imóvel, moradia, residência, lar: aluguel, condomínio, iptu, cozinha, banheiro, quarto, varanda, quintal, portão, telhado, chuveiro, reforma
  reforma, obra: pedreiro, pintura, pintor, tinta, piso, azulejo, gesso, marceneiro, eletricista, encanador, cimento
  eletrodoméstico: geladeira, fogão, forno, micro-ondas, airfryer, liquidificador, aspirador, lavadora, cafeteira, ventilador
  móveis, mobília: sofá, cama, colchão, mesa, cadeira, armário, estante, guarda-roupa, escrivaninha
  planta, jardim, jardinagem, horta: regar, adubo, vaso, muda, orquídea, samambaia, suculenta, manjericão, flor, grama, poda, semente
  praga, inseto: barata, formiga, cupim, mosquito, pernilongo, pulga, carrapato, rato, dedetização
  roupa, vestuário, calçado: camisa, camiseta, calça, vestido, casaco, jaqueta, terno, sapato, tênis, uniforme
  pet, animal, bicho, animal de estimação: cachorro, gato, veterinário, ração, tosa, vermífugo, antipulgas, coleira, castração
  família, parente, familiar: mãe, pai, irmão, irmã, avó, vó, tio, tia, primo, sobrinho, sogra, cunhado, filho, esposa, marido
  saúde, doença, doente: médico, exame, remédio, dor, febre, gripe, alergia, pressão, colesterol, diabetes, dentista, vacina, hospital, cirurgia, fisioterapia
  médico, doutor, dr, dra, especialista: consulta, cardiologista, cardio, dermatologista, dermato, ortopedista, pediatra, ginecologista, oftalmologista, endocrinologista, otorrino, clínica, hospital
  remédio, medicamento, medicação: comprimido, antibiótico, dipirona, paracetamol, ibuprofeno, omeprazol, losartana, antialérgico, xarope, pomada, vitamina, farmácia, mg
  exame, check-up, checkup: sangue, hemograma, colesterol, glicemia, ultrassom, ressonância, raio-x, laboratório, jejum
  dentista, dente, odontológico: cárie, siso, canal, ortodontista, gengiva, bruxismo, clareamento
  coração, cardíaco: cardiologista, pressão, hipertensão, colesterol, arritmia
  pele: dermatologista, protetor solar, acne, mancha, coceira
  estômago, digestão, barriga: azia, refluxo, gastrite, enjoo, intestino, lactose
  lesão, machucado, machucar, contusão: dor, joelho, ombro, tornozelo, tendinite, fisioterapia, torcer, fratura
  exercício, atividade física, esporte, treino, malhar: academia, musculação, corrida, correr, caminhada, natação, pilates, yoga, crossfit, futebol, pedalar, alongamento, maratona
  comida, alimentação, refeição, comer, alimento: almoço, jantar, janta, lanche, marmita, café da manhã, restaurante, ifood, pizza, arroz, feijão, carne, frango, salada
  receita, cozinhar, culinária: bolo, pão, massa, molho, forno, assar, tempero, farinha, panela, fermento, airfryer, churrasco
  doce, sobremesa: bolo, pudim, brigadeiro, chocolate, sorvete, torta, açúcar
  bebida, beber: café, chá, suco, refrigerante, cerveja, vinho, cachaça, água, cafeína
  fruta: banana, maçã, laranja, manga, uva, morango, abacate, mamão, limão
  viagem, passeio, turismo: férias, passagem, voo, hotel, pousada, praia, roteiro, passaporte, milhas, mala, feriado
  praia, litoral: mar, areia, surf, ilha
  exterior, internacional, fora do país: passaporte, dólar, euro, câmbio, europa, portugal, eua, argentina, chile, intercâmbio
  lazer, diversão, hobby, entretenimento: filme, série, cinema, show, teatro, jogo, videogame, livro, violão, trilha
  filme, série, streaming: netflix, cinema, episódio, temporada, documentário, assistir
  música, instrumento: violão, guitarra, piano, teclado, banda, show, spotify, playlist, cantar
  livro, leitura: autor, capítulo, kindle, romance, biblioteca
  estudo, educação, estudar: curso, aula, prova, faculdade, pós, mba, mestrado, certificação, concurso, apostila
  escola, colégio: creche, matrícula, professor, boletim, material escolar, lição, aluno, uniforme
  faculdade, universidade, facul, graduação: tcc, vestibular, enem, semestre, disciplina, diploma
  idioma, língua: inglês, espanhol, francês, alemão, italiano, duolingo, conversação
  dinheiro, grana, finanças, financeiro: gasto, salário, dívida, investimento, poupança, orçamento, cartão, fatura, pix, reais, economizar, reserva de emergência
  investimento, investir, aplicação, guardar dinheiro: tesouro, cdb, selic, poupança, ações, fundo, renda fixa, dividendo, corretora, bitcoin, reserva de emergência
  cartão, crédito: fatura, anuidade, limite, nubank, parcelar, cashback, milhas
  imposto, tributo, taxa: ipva, iptu, irpf, darf, icms, iss, mei, imposto de renda
  documento, documentação: rg, cpf, cnh, passaporte, certidão, cartório, contrato, procuração
  religião, fé: igreja, missa, culto, oração, batizado
  reunião, encontro, meeting, call: daily, retro, retrospectiva, planning, alinhamento, pauta, ata, 1:1, cerimônia
  metodologia ágil, agile: scrum, kanban, sprint, daily, retro, backlog
  benefício: vale, vr, va, plano de saúde, plr, bônus
  carreira: promoção, pdi, sênior, pleno, cargo, mentoria
  rede social: instagram, facebook, tiktok, linkedin, twitter, youtube, post
  banco de dados, database, bd, db: sql, postgres, postgresql, mysql, oracle, sqlite, mongodb, banco
  nuvem, cloud: aws, azure, gcp, drive, onedrive, dropbox, s3
  segurança, privacidade, sigilo: senha, permissão, acesso, rls, criptografia, lgpd, token, vpn, 2fa, credencial, vazamento
  permissão, controle de acesso: rls, perfil, papel, role, admin, visualizador
  teste, testar: pytest, unittest, mock, fixture, cobertura, qa, homologação
  programação, código, script: python, javascript, java, função, classe, variável
  controle de versão, versionamento: git, github, gitlab, commit, branch
  dataframe, análise de dados: pandas, polars, numpy, jupyter
  etl, carga, ingestão: pipeline, power query, extração, airflow, transformação
  modelagem: esquema estrela, star schema, relacionamento, fato, dimensão, cardinalidade
  clima, meteorologia: chuva, frio, calor, temporal, inverno, verão

# See power-bi.yaml for the notation.
own: >-
  esposa marido namorada namorado noiva noivo minha-mulher filho filha mae pai irmao irma avo vo vovo tio tia primo
  prima sobrinho sobrinha sogro sogra cunhado cunhada afilhado afilhada neto neta bebe crianca cacula familia
  casamento dentista medico medica pediatra cardiologista dermatologista dermato oftalmo oftalmologista ortopedista
  ginecologista endocrino nutricionista nutri psicologo psicologa psiquiatra terapia terapeuta fisioterapia fisio
  exame-de-sangue check-up checkup remedio vacina vitamina colesterol glicose enxaqueca insonia ansiedade alergia
  rinite gastrite refluxo plano-de-saude academia musculacao pilates yoga ioga crossfit natacao corrida caminhada
  maratona alongamento meditacao dieta jejum marmita whey creatina carboidrato joelho lombar sono cachorro cachorra
  gato gata pet veterinario veterinaria racao aluguel apartamento ape apto iptu ipva financiamento poupanca
  reserva-de-emergencia tesouro-direto tesouro-selic cdb previdencia imposto-de-renda irpf cartao-de-credito mesada
  conta-de-luz conta-de-agua supermercado diarista faxina creche passaporte cnh reveillon lua-de-mel violao ifood
  airfryer air-fryer geladeira maquina-de-lavar colchao sofa varanda horta hortinha churrasco vida-pessoal
usual: >-
  casa carro moto bike bicicleta pedal* viagem viaj* ferias praia sitio hotel pousada airbnb passagem voo mala
  trilha acamp* passeio aniversario presente natal pascoa carnaval festa amigo amiga vizinho escola faculdade
  ingles espanhol frances idioma duolingo hobby piano guitarra futebol pelada treino trein* correr
  corro nadar along* medit* dorm* durmo acordar cama cochilo despertador saude exame hospital farmacia
  oculos dente costas ombro peso emagrec* gripe febre cabelo barba barbeiro pele banho roupa tenis mercado feira
  padaria comida cozinha cozinh* bolo pao arroz feijao frango carne ovo leite acucar farinha fruta legume salada
  molho tempero forno panela fogao jantar janta cafe-da-manha lanche doce cerveja vinho alcool
  refrigerante delivery quarto banheiro quintal jardim planta regar chuveiro torneira pia louca reforma
  pedreiro encanador condominio mudanca mecanico oficina pneu gasolina etanol oleo seguro fatura investimento invest*
  dividas economiz* gasto dinheiro grana salario juros selic ipca boleto pix consorcio milhas netflix spotify
  streaming kindle leitura cinema igreja missa fim-de-semana habito rede-social instagram humor estresse
shared: >-
  meu minha mim comigo sabado domingo noite manha cedo cafe cha agua almoco comer beber fome dor consulta livro
  filme serie musica foto curso aula estud* professor celular compra compr* reais pagar conta cartao onibus uber
  metro dirig* transito bairro rotina feriado receita diario pessoal jogo tv parque assinatura
themes:
  - minha família, filhos, amigos, festas e presentes
  - minha saúde, médico, sono, exercício físico e alimentação
  - minha casa, compras, cozinha, carro e animais de estimação
  - meu dinheiro, contas, investimentos, viagens de férias e hobbies

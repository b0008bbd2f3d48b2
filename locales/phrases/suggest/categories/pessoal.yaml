# See power-bi.yaml for the notation.
emphasis: 1.0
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
  airfryer air-fryer geladeira maquina-de-lavar colchao sofa varanda horta hortinha churrasco vida-pessoal mainha
  painho mamae papai meus-pais companheiro companheira enteado enteada madrinha compadre comadre bisavo nora genro
  filhote filhota gravidez gestacao pre-natal fralda mamadeira baba antialergico antibiotico dipirona ibuprofeno
  paracetamol melatonina omeprazol protetor-solar tipo-sanguineo pressao-alta hemograma ultrassom ressonancia cirurgia
  otorrino urologista ortodontista acupuntura esteira eliptico agachamento supino personal spinning jiu-jitsu
  muay-thai beach-tennis lactose gluten licenciamento detran fgts inss restituicao lci lca fii fundo-imobiliario
  renda-fixa nubank cheque-especial dia-das-maes dia-dos-pais dia-dos-namorados cha-de-bebe amigo-secreto guarda-roupa
  micro-ondas microondas lava-louca aspirador sabao amaciante detergente costureira manicure cabeleireiro cabeleireira
  limite-do-cartao fatura-do-cartao cartao-de-debito cartao-do-sus reuniao-de-pais dor-na-coluna meu-filho minha-filha
  minha-casa la-em-casa aqui-em-casa patroa maridao mozao filhinho bisneto padrasto madrasta geriatra neurologista
  gastro reumatologista fono fonoaudiologa podologa mamografia papanicolau colonoscopia endoscopia tireoide diabete
  glicemia triglicerideo ferritina anemia sinusite bronquite asma labirintite tendinite hernia ciatico menopausa tpm
  menstruacao colica anticoncepcional antidepressivo insulina bruxismo siso canal-do-dente aparelho-dental
  festa-de-aniversario festa-junina cha-de-panela noivado debutante lista-de-compra lista-do-mercado compra-do-mes
  seguro-do-carro seguro-de-vida casa-propria conta-de-gas pensao-alimenticia conjuge psicoterapia pediatria
  paternidade
usual: >-
  casa carro moto bike bicicleta pedal* viagem viaj* ferias praia sitio hotel pousada airbnb passagem voo mala trilha
  acamp* passeio aniversario presente natal pascoa carnaval festa amigo amiga vizinho escola faculdade ingles espanhol
  frances idioma duolingo hobby piano guitarra futebol pelada treino trein* correr corro nadar along* medit* dorm*
  durmo acordar cama cochilo despertador saude exame hospital farmacia oculos dente costas ombro peso emagrec* gripe
  febre cabelo barba barbeiro pele banho roupa tenis mercado feira padaria comida cozinha cozinh* bolo pao arroz
  feijao frango carne ovo leite acucar farinha fruta legume salada molho tempero forno panela fogao jantar janta
  cafe-da-manha lanche doce cerveja vinho alcool refrigerante delivery quarto banheiro quintal jardim planta regar
  chuveiro torneira pia louca reforma pedreiro encanador condominio mecanico oficina pneu gasolina etanol oleo seguro
  fatura investimento invest* dividas economiz* gasto dinheiro grana salario juros selic ipca boleto pix consorcio
  milhas netflix spotify streaming kindle leitura cinema igreja missa fim-de-semana habito rede-social instagram humor
  estresse menino menina moleque parente casal namoro sogr* vizinha bodas formatura batizado lembrancinha brinquedo
  lancheira material-escolar uniforme mensalidade matricula boletim licao-de-casa pos-graduacao mba mestrado concurso
  vestibular enem apostila intercambio autoescola cochil* soneca descans* cansad* cansaco irritad* ansios* dispost*
  disposicao bem-estar respiracao caminh* exercicio alimentacao caloria proteina suplemento comprimido pomada xarope
  tosse garganta estomago barriga pescoco tornozelo quadril panturrilha postura dor-de-cabeca azia lente fio-dental
  fumar cigarro ressaca refri suco limao azeite manteiga queijo iogurte aveia banana tomate cebola alho batata
  mandioca macarrao lasanha sopa peixe picanha tapioca cuscuz pudim brigadeiro chocolate sorvete pipoca sanduiche
  hamburguer sushi feijoada moqueca fermento sal assar fritar congel* freezer xicara colher liquidificador acougue
  hortifruti atacadao sacolao limpeza-da-casa arrum* bagunca armario gaveta estante cortina tapete travesseiro lencol
  toalha piso azulejo parede pintura pintor eletricista marceneiro infiltracao mofo goteira telhado portao garagem
  sacada quartinho decoracao mobilia movel lampada ventilador botijao gas varal suculenta orquidea samambaia adubo
  vaso sapato vestido camisa calca jaqueta mochila perfume shampoo maquiagem unha tatuagem multa placa km pedagio
  combustivel embreagem freio revisao-do-carro litoral serra chapada cachoeira montanha ilha camping hostel cruzeiro
  roteiro turismo bagagem interior nordeste europa portugal lisboa buenos-aires gramado bahia floripa ceramica croche
  trico bordado aquarela desenh* pintar fotografia marcenaria jardinagem atelie danca canto coral ukulele xadrez
  tabuleiro videogame quebra-cabeca pesca surf volei basquete teatro ingresso romance novela voluntari* doacao doar
  oracao gratidao poupar amortiz* parcel* emprestimo decimo-terceiro aposentadoria corretora cashback anuidade
  black-friday shopping despesa financas orcamento-domestico minha-vida intolerancia camarao folego escada costur*
  calco calcado tontura enjoo beber feriado edredom castigo birra fome apetite sobremesa bicho passarinho aquario
  coleira tosa petshop emagrecer engord* balanca abdominal flexao pescar cantar dancar pedalar passear namorar casar
  morar filtro-de-agua filtro-de-cafe filtro-de-ar filtro-de-oleo filtro-solar vaga-de-idoso vaga-da-garagem
  vaga-de-garagem dor-na dor-no dor-nas dor-nos flor buque cintura capela cadeado campeonato sus dinda padrinho
  garantia vela esmalte batom barra-fixa sala-de-estar limite-do-pix meu-cartao conta-corrente coluna-travada
  coluna-travou medida-da-janela painel-da-tv painel-do-carro pacote-de-dados buffet bufe convidado padrinhos ceia
  ano-novo feriadao bolo-de-festa velorio enterro luto culto rezar orar biblia fe autoestima
  autocuidado culpa saudade solidao tristeza raiva medo angustia panico preguica procrastin* paciencia timidez amizade
  briga brigar paquera divorcio desabafar perdoar terapeutico relaxar relaxamento massagem lazer dor doendo doeu doer
  inchado inflamacao coceira mancha-na-pele caibra caimbra lesao machucar torcicolo resfriado virose dengue covid
  nariz ouvido pulso perna calcanhar intestino figado rim pulmao sangue gengiva carie dose colirio curativo hidratante
  hidratar sabonete desodorante condicionador escova creme depilacao sobrancelha magnesio omega colageno ronco roncar
  malhar malhacao halter cardio pace zumba hidroginastica boxe judo karate capoeira bale futsal
  skate patins piscina clube estadio torcida futevolei seriado anime show festival karaoke barzinho boteco balada
  piquenique almoco almocar comer comida-caseira refeicao temperar refogar grelhar ferver marinar sovar untar assado
  cozido frigideira assadeira panela-de-pressao batedeira torta pastel pizza-caseira coxinha panqueca omelete risoto
  estrogonofe strogonoff farofa pure caldo canja polenta nhoque linguica bacon presunto costela bife file salmao atum
  sardinha lentilha grao-de-bico brocolis couve alface cenoura abobora abobrinha berinjela milho laranja maca morango
  abacate abacaxi manga mamao uva melancia coco acai granola castanha amendoim geleia requeijao biscoito bolacha
  adocante canela pimenta vinagre bicarbonato cafeina chimarrao cachaca gin whisky energetico vegetariano vegano
  gordura fritura lavar passar-roupa varrer vassoura rodo pano-de-chao esponja desinfetante agua-sanitaria
  papel-higienico papel-toalha despensa ralo descarga vaso-sanitario caixa-d'agua calha rejunte fechadura cobertor
  almofada poltrona berco comoda espelho churrasqueira lavanderia cupim pernilongo mosquito grama muda-de-planta poda
  podar semente manjericao cacto imobiliaria inquilino proprietario fiador caucao financiar alugar quitar prestacao
  consignado serasa nome-sujo cofrinho dividendo bitcoin cripto previdencia-privada declaracao-do-ir
  economia-domestica lavar-o-carro funilaria alinhamento-e-balanceamento amortecedor radiador para-brisa capacete
  habilitacao resort mochilao turista visto-americano chale barraca rodoviaria mar ferias-em-familia blusa saia
  bermuda casaco moletom pijama chinelo sandalia bota terno biquini alianca brinco brecho escolinha pracinha parquinho
  chupeta amamentar desfralde papinha adolescente dever-de-casa vira-lata cao cadela castrar castracao vermifugo
  antipulga caixa-de-areia calopsita hamster teclado-musical flauta sanfona cavaquinho forro samba artesanato colecao
  lego playstation shopee shein mercado-livre aliexpress magalu comprinha devolucao frete-gratis cupom grisalho franja
  tintura careca ruga espinha olheira devo emprestar emprestei vaquinha libras italiano alemao japones lavar-louca box
  persiana rede-de-dormir caseiro caseira medicacao medicamento doenca doente sintoma diagnostico internacao anestesia
  pneumonia artrite artrose ulcera diarreia vomito nausea fadiga depressao obesidade metabolismo digestao nutricao
  hormonio musculo osso abdomen peito coxa dedo nuca labio urina utero ferida picada queimadura espirro coriza
  imunidade miopia pastilha soro gravida parto maternidade gemeo chorar choro beijo abraco ginastica sauna boliche
  baile violino chacara suite ducha banheira lareira aquecedor prateleira edicula eletrodomestico congelador caneca
  tigela talher peneira grelha faca culinaria merenda petisco salgadinho mousse gelatina maionese salsicha bacalhau
  verdura pepino pessego amendoa noz hortela gengibre cebolinha coentro alecrim salsa oregano soja cacau limonada
  licor champanhe caipirinha cafezinho lanchonete cueca calcinha sutia camisola jeans sapatilha cinto pulseira boneca
  patinete carrinho-de-bebe coelho cosmetico penteado cacho barbear pescaria domestico domestica paroquia padre pastor
  primeira-comunhao crisma quaresma meu-aniversario meu-salario meu-dinheiro meu-corpo meu-tempo-livre tempo-livre
  tempo-de-tela qualidade-de-vida
shared: >-
  meu minha mim comigo sabado domingo noite manha cedo cafe cha agua almoco comer dor consulta livro filme serie
  musica foto curso aula estud* professor celular compra compr* reais pagar conta cartao onibus uber metro dirig*
  transito bairro rotina receita diario pessoal jogo tv parque assinatura eu me fico sinto acordo levanto consigo
  gosto vontade vida feliz corpo cabeca pe olho pressao coracao frio calor chuva bebida prato sabor gostos* ler moro
  rua loja preco barato caro desconto banco plano sair ligar ligo telefone tela semana mudanca pequena pos turma
  visita lixo para-mim em-mim janela luz pote treinar acordei senti sentir me-sinto me-faz me-da me-deixa sozinho
  sozinha parar-de voltar-a aprender comecar-a madrugada amor querido surpresa vender assistir ouvir-musica usado
  brincar mel braco museu alimento cheiro nervoso sonho molhado sujo gelado quente delicioso sacola pano infantil
  garoto familiar prazer comi bebi tomei tomar comprei gastei paguei lavo

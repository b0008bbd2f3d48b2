# Everything else: other technology, the office, the world at large. See power-bi.yaml for the notation.
emphasis: 0.8
own: >-
  vpn wifi wi-fi roteador modem dns dhcp firewall proxy ssl tls nginx apache docker dockerfile kubernetes k8s
  terraform ansible aws azure gcp s3 ec2 cloudflare linux ubuntu debian wsl macos bash powershell cron crontab vim
  tmux postgres postgresql mysql sqlite mongodb redis kafka rabbitmq elasticsearch javascript typescript react angular
  vue node nodejs npm java kotlin php rust golang css html wordpress procv procx vlookup xlookup somase vba
  tabela-dinamica powerpoint word outlook gmail onedrive dropbox google-drive google-sheets notion obsidian figma
  canva visio photoshop draw.io chrome firefox impressora toner scanner projetor hdmi usb usb-c bluetooth webcam
  headset ssd pendrive nobreak antivirus phishing 2fa bitwarden ramal cracha catraca ar-condicionado recepcao portaria
  almoxarifado refeitorio helpdesk suporte-de-ti window-function subquery subconsulta cte stored-procedure
  documentario curiosidade wikipedia rsync scp sed awk grep curl systemd vlan cdn raspberry arduino evernote office
  libreoffice corresp cnpj motoboy auditorio eclipse astronomia dinossauro galaxia etimologia sql-server ctrl flexbox
  tailwind bootstrap jquery webpack vite graphql oauth jwt xpath area-de-transferencia print-de-tela
  codigo-de-rastreio codigo-de-barra qr qr-code maquina-de-cafe ideia-de-negocio ideia-de-app excel sql tema-escuro
  modo-escuro bicicletario sistema-solar buraco-negro autocad revit sketchup solidworks illustrator premiere coreldraw
  indesign capcut audacity obs-studio sharepoint-list flutter swift csharp dotnet laravel ruby rails nextjs yarn pnpm
  jenkins grafana prometheus zabbix vmware virtualbox active-directory anydesk teamviewer area-de-trabalho-remota
  tela-azul placa-mae placa-de-video memoria-ram cabo-de-rede ethernet vga displayport safari brave opera thunderbird
  google-docs google-forms google-maps certificado-digital assinatura-digital dois-fatores spam ransomware malware
  sefaz icms ncm cfop danfe nfe nf-e sped prazo-processual sabia-que fato-curioso
usual: >-
  servidor dominio site navegador extensao container certificado backup rede monitor teclado fone microfone adaptador
  carregador bateria driver firmware atalho anexo drive zoom teams meet slack wiki nuvem hosped* latencia predio
  escritorio estacionamento copa cafeteira andar podcast artigo blog newsletter palestra conferencia meetup correios
  cartorio prefeitura cidade planeta oceano especie seculo idade-media chatgpt ia llm android iphone vscode oracle
  join ti nota-fiscal tradutor sensor biometria leitor grafica banner bebedouro tomada gerenciador-de-senha lua
  universo ciencia cientista animal abelha romano egito guerra imperio inventor invent* conto startup governo lei
  eleicao transporte-publico aeroporto bios hd ram cpu gpu frontend backend latex markdown celula zipar winrar
  operadora provedor fibra 4g 5g rastreio sedex transportadora eco caixa-de-som videochamada captura win alt giria
  gramatica ortografia crase latim marte plutao saturno jupiter venus atomo dna fisica quimica biologia matematica
  geografia filosofia mitologia vulcao terremoto amazonia baleia tubarao formiga polvo pinguim girafa populacao
  olimpiada copa-do-mundo extintor brigada alarme-de-incendio dedetizacao zelador porteiro papelaria malote protocolo
  elevador cartao-de-visita painel-solar medida-provisoria controle-remoto avenida jornal galpao subsolo municipal
  praca exposicao arquivo-morto linha-de-onibus biblioteca-municipal processual peticao jurisprudencia tribunal stf
  stj forum audiencia juiz sentenca liminar procuracao alvara decreto legislacao norma abnt anvisa inmetro tributario
  tributaria tributo aliquota reconhecer-firma edital diario-oficial dolar euro inflacao pib ibovespa congresso senado
  deputado vereador prefeito presidente-da-republica greve manifestacao censo ibge rodovia viaduto ponte pedestre
  ciclovia calcada enchente alagamento apagao queda-de-energia previsao-do-tempo geada granizo
  frente-fria estiagem reciclagem coleta-seletiva saneamento energia-solar placa-solar poluicao continente capital-do
  deserto floresta lago japao china india africa russia canada australia grecia roma medieval revolucao
  civilizacao piramide indigena arqueologia fossil satelite foguete nasa cometa asteroide estrela-cadente gravidade
  molecula bacteria evolucao-das-especies inseto ave mamifero elefante golfinho morcego coruja aranha sinonimo
  pronuncia hifen plural sotaque proverbio expressao-popular poema cronica personagem enredo ficcao
  logotipo logomarca tipografia cartaz panfleto flyer png jpg jpeg svg webp gif mp3 mp4 ocr escane* digitaliz*
  imprimir impressao cartucho grampeador sulfite papel-a4 envelope carimbo etiqueta fotocopia xerox interfone guarita
  vigia fachada sala-de-reuniao sala-de-espera coworking corredor terreo gerador-de-energia
  disjuntor voltagem concreto cimento solda parafuso torque compressor empilhadeira mac macbook ipad tablet smartphone
  laptop processador login logar reinici* formatar-o-pc particao cookie seo url hospedagem plugin webinar
  videoconferencia discord tiktok linkedin where trigger procedure having deadlock mouse museu estacao radio ferrovia
  monumento som luz-do-sol velocidade-da-luz temperatura oxigenio energia-eolica a-palavra
  vem-do-latim vem-do-grego industria setor-publico correio cep frete embalagem papelao semaforo browser hardware
  software informatica tecnologia eletronico wireless antena chip drone criptografia hacker telefonia google microsoft
  skype twitter pinterest formulario cientifico geologia ecologia ecossistema biodiversidade bioma fauna
  atmosfera meteoro meteorologia telescopio orbita astronauta lunar nuclear eletron particula quantico antartida
  peninsula egipcio grego chines arabe antiguidade dinastia milenio imperador antropologia filosofo
  enciclopedia alfabeto vocabulario acronimo sigla parlamento judiciario judicial legislativo constituicao eleitoral
  ministerio municipio metropole urbano infraestrutura edificio arquitetura estatua torre trafego imprensa reportagem
  telejornal invencao patente
shared: >-
  app aplicativo computador pc notebook tela video audio planilha aba macro formula banco banco-de-dados query select
  indice null porta ip disco terminal sistema suporte chamado manutencao ferramenta link download whatsapp telegram
  youtube restaurante rua loja entregador encomenda historia palavra lingua brasil energia chuva sala pdf email e-mail
  senha internet windows cabo trem fabrica mundo antigamente origem-da significa publico
  cidadao aparelho equipamento maquina https editor prompt metro decidiram inventaram acharam descobriram criaram

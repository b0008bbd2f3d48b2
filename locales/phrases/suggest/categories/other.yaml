# Everything else: other technology, the office, the world at large. See power-bi.yaml for the notation.
own: >-
  vpn wifi wi-fi roteador modem dns dhcp firewall proxy ssl tls https nginx apache docker dockerfile kubernetes k8s
  terraform ansible aws azure gcp s3 ec2 cloudflare linux ubuntu debian wsl macos bash powershell cron crontab vim
  tmux postgres postgresql mysql sqlite mongodb redis kafka rabbitmq elasticsearch javascript typescript react
  angular vue node nodejs npm java kotlin php rust golang css html wordpress procv procx vlookup xlookup somase
  vba tabela-dinamica powerpoint word outlook gmail onedrive dropbox google-drive google-sheets notion obsidian
  figma canva visio photoshop draw.io chrome firefox impressora toner scanner projetor hdmi usb usb-c bluetooth
  webcam headset mouse ssd pendrive nobreak antivirus phishing 2fa bitwarden ramal cracha catraca elevador
  ar-condicionado recepcao portaria almoxarifado refeitorio helpdesk suporte-de-ti window-function subquery
  subconsulta cte stored-procedure documentario curiosidade wikipedia
usual: >-
  sql excel windows servidor dominio site navegador extensao container certificado senha backup rede internet
  monitor teclado fone microfone cabo adaptador carregador bateria driver firmware atalho pdf email e-mail anexo
  drive zoom teams meet slack wiki nuvem hosped* latencia predio escritorio estacionamento copa cafeteira andar sala
  podcast artigo blog newsletter palestra conferencia meetup correios cartorio prefeitura cidade planeta oceano
  especie seculo idade-media chatgpt ia llm prompt android iphone vscode oracle join ti nota-fiscal
shared: >-
  app aplicativo computador pc notebook tela video audio planilha aba macro formula banco banco-de-dados query
  select indice null porta ip disco terminal sistema suporte chamado manutencao ferramenta link download whatsapp
  telegram youtube restaurante rua loja entregador encomenda historia palavra lingua mundo brasil energia chuva
themes:
  - informática, rede, servidor, banco de dados SQL e nuvem
  - Excel, e-mail, navegador, aplicativos e atalhos do computador
  - prédio do escritório, equipamentos, salas e manutenção
  - curiosidade sobre ciência, história, animais, cidades e o mundo

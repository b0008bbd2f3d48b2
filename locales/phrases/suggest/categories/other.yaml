# Everything else: other technology, the office, the world at large. See power-bi.yaml for the notation.
emphasis: 0.8
own: >-
  vpn wifi wi-fi roteador modem dns dhcp firewall proxy ssl tls nginx apache docker dockerfile kubernetes k8s
  terraform ansible aws azure gcp s3 ec2 cloudflare linux ubuntu debian wsl macos bash powershell cron crontab vim
  tmux postgres postgresql mysql sqlite mongodb redis kafka rabbitmq elasticsearch javascript typescript react
  angular vue node nodejs npm java kotlin php rust golang css html wordpress procv procx vlookup xlookup somase vba
  tabela-dinamica powerpoint word outlook gmail onedrive dropbox google-drive google-sheets notion obsidian figma
  canva visio photoshop draw.io chrome firefox impressora toner scanner projetor hdmi usb usb-c bluetooth webcam
  headset mouse ssd pendrive nobreak antivirus phishing 2fa bitwarden ramal cracha catraca ar-condicionado recepcao
  portaria almoxarifado refeitorio helpdesk suporte-de-ti window-function subquery subconsulta cte stored-procedure
  documentario curiosidade wikipedia rsync scp sed awk grep curl systemd vlan cdn raspberry arduino evernote office
  libreoffice corresp cnpj motoboy auditorio eclipse astronomia dinossauro galaxia etimologia sql-server ctrl
  flexbox tailwind bootstrap jquery webpack vite graphql oauth jwt xpath area-de-transferencia print-de-tela
  codigo-de-rastreio codigo-de-barra qr qr-code maquina-de-cafe ideia-de-negocio ideia-de-app excel sql tema-escuro
  modo-escuro bicicletario sistema-solar buraco-negro
usual: >-
  servidor dominio site navegador extensao container certificado backup rede monitor teclado fone microfone adaptador
  carregador bateria driver firmware atalho anexo drive zoom teams meet slack wiki nuvem hosped* latencia predio
  escritorio estacionamento copa cafeteira andar podcast artigo blog newsletter palestra conferencia meetup correios
  cartorio prefeitura cidade planeta oceano especie seculo idade-media chatgpt ia llm prompt android iphone vscode
  oracle join ti nota-fiscal tradutor sensor biometria leitor grafica banner bebedouro tomada gerenciador-de-senha lua
  universo ciencia cientista animal abelha romano egito guerra imperio inventor invent* conto startup governo lei
  eleicao transporte-publico aeroporto bios hd ram cpu gpu frontend backend latex markdown https celula editor zipar
  winrar operadora provedor fibra 4g 5g rastreio sedex transportadora eco caixa-de-som videochamada captura win alt
  giria gramatica ortografia crase latim marte plutao saturno jupiter venus atomo dna fisica quimica biologia
  matematica geografia filosofia mitologia vulcao terremoto amazonia baleia tubarao formiga polvo pinguim girafa
  populacao olimpiada copa-do-mundo extintor brigada alarme-de-incendio dedetizacao zelador porteiro papelaria malote
  protocolo elevador cartao-de-visita painel-solar medida-provisoria controle-remoto avenida jornal galpao subsolo
  municipal praca exposicao arquivo-morto linha-de-onibus biblioteca-municipal
shared: >-
  app aplicativo computador pc notebook tela video audio planilha aba macro formula banco banco-de-dados query select
  indice null porta ip disco terminal sistema suporte chamado manutencao ferramenta link download whatsapp telegram
  youtube restaurante rua loja entregador encomenda historia palavra lingua brasil energia chuva sala pdf email e-mail
  senha internet windows cabo trem fabrica

chatter: >-
  absolutamente achei acaso aceitar acredito adianta admito agonia agradeco ajudem alias amigo andar
  antigamente anotar aparentemente apavorada apesar aprender aproximadamente assunto assustada
  assustou atencao atras bastante besteira bobagem boiei bonito buscar cabe calma cara carinho cedo
  certeza chamar chato claro colega comentar comigo completamente complicado concordo confesso
  confusa conforme conhecer consegui constantemente contar continuar conversa costumam creio cuidar
  cunhada curiosidade curiosa dai decidir demais dentro depende descrever desenhou desesperada
  desculpe detalhe devagar diante dificilmente direto disseram doida duvido embaixo enfim engracado
  entendo enorme escrever escreveu escutar escutei especialmente esperar esqueci estranho
  eventualmente exato explicacao fato finalmente fiquei frase frente garoto garota gostar graca guri
  guria historia honestamente horrivel ideia igual imaginar importante impressao inclusive
  infelizmente insiste inteiro inteira interessante inventaram irei judiar juro justamente lembrar
  lembro ler lendo linguagem literalmente longo louca maneira mano menor mensagem mexe minuto
  momento moca morar mostrar mudar necessariamente nem nossa obviamente ocorre olha opiniao ouvir
  paciencia parar passado pensar pensei pensando perceber percebi perdida perfeito perto pesquisei
  pior pois pouquinho praticamente presente primo principalmente procurar procurei pronto proprio
  provavelmente qualquer quase questao razao reparei responder respondeu resto rolar rola seguinte
  segundo senhor senhora serio simplesmente sincero situacao sobrar somente sonho sozinha sugere
  suspeita tarde tentar tentando tento termo teria tive tranquilo troço ultimamente ultimo unico
  urgente usado varias velho velha caçula verdadeiro viu voltar vontade apresentam consiste
  considera descrito observado relatado tipicamente faco fiz faca diga digo veja vejo olhe sabia
  soube quis pude ponho poe vim veio fui vamo bora cade oxe uai eita poxa puxa afff kkk rs ne hein
  ue tchê lampada sala quarto cozinha rua cidade bairro roca interior mao pe rosto celular video
  foto verao inverno segunda terca quarta quinta sexta sabado domingo manha feriado carnaval natal
  tio tia vo vovo sogro cunhado comadre namorado namorada pediatra neuro enfermeira negocio parada
  lance trem treco bagulho medo susto duvidas deus moço moça tadinho tadinha coitado coitada
  parquinho parque mercado shopping igreja reuniao diretora diretor amanha brinquedo pecas bola jogo
  fim comeco procede acha nordeste norte sul sudeste litoral bahia ceara minas amazonas sertao
  capital recife salvador fortaleza curitiba brasilia manaus perdoo baba cuidadora madrinha padrinho
  afilhado afilhada nora genro enteada vizinho chefe patroa treinador estudante residente estagiaria
  jornalista recepcionista secretaria consultorio corredor sessao atendimento papel papelada
  relatorio resumo trabalho tcc artigo aula palestra seminario apresentacao postagem blog reportagem
  jornal revista radio algoritmo abordagem conduta metodo esquema ordem aspecto acometimento
  envolvimento presenca ausencia caracteristica indice parametro medida quantidade nivel base
  fundamento fonte referencia citacao conceito nomenclatura terminologia teoria hipotese versao
  palpite mito boato lenda mentira fofoca briga discussao choque pena alivio sorte azar coincidencia
  misterio confusao bagunca pedaco pedacinho metade terco par onibus metro ponto estrada calcada
  escada degrau muro teto chao canto porta mesa cadeira cama carrinho berco colo coberta travesseiro
  capuz casaco ombro pescoco joelho dedo lanterna poste neve chuva ceu sombra mato campo sitio
  chacara acampamento teatro museu circo escritorio almoco lanche sono banho israel china japao
  india franca espanha italia portugal argentina mexico exterior gringa moleque molequinho pequena
  pequeno filhote filhinho filhinha princesa maezinha vozinha tipo sei la vixe caramba credo aff
  oxente visse bah mds sla slk tlgd pfvr rapidinho certinho direitinho tranquila esconde sai cai
  traz diz vira bate pega tira anda corre segue sobe desce nasce cresce vive conhece pergunta
onTopic: >-
  kcnv2, retin*, olho*, visao, visual, vista, enxerg*, gene, genes, genic*, genetic*, erg, oct,
  ceg*, distrofia, bastonete*, portador*, mutac*, variante*,
  essa/dessa/nessa/a/da/na doenca/condicao, isso, disso, quem tem, paciente*, ele, ela, eles,
  nistagmo, fotofobia, afetad*, diagnostico, primos, oftalmo*, acromat*, oculos, baixa visao,
  tipico, faz parte, luxturna, claridade, clinico*, clinica*, nictalop*, macula*, fove*,
  fotorrecep*, acuidade, cdsrr, rcd3b, supernorma*, eletrorretin*, eletrofisio*, escotoma*, miop*,
  estrabi*, ocular*, autofluor*, faf, elipsoide, prevalencia, coorte*, fenotip*, genotip*, alelo*,
  recessiv*, autossom*, *zigo*, probando, omim, orphanet, organoide*, aav, kv8.2, exon*, cromossom*,
  consanguin*, refra*, aconselhamento, monoculo, lupa, braile, braille, lentes, nomenclatura,
  literatura, publicad*, missense, olhinho*, nisso, vesg*, dalton*, progressiv*, lousa, elas,
  expectativa de vida, onda b/a, nessas/essas criancas, logmar, deficien*, pcd, aee, bpc, loas, cer,
  cras, cadunico, passe livre, acessib*, adaptac*, bengala, ampliad*, ampliac*, leitor de tela,
  voiceover, talkback, nvda, bullying, cvv, laudo, inclusao, dorina, laramara, mobilidade
otherSubjects: >-
  stargardt*, retinose, retinite, usher, leber, amaurose, coroideremia, retinosquise,
  retinoblastoma, albinismo, aniridia, ceratocone, uveite, glaucoma, catarata*, toxoplasmose,
  pterigio, dmri, degeneracao macular, diabet*, prematuridade, conjuntivite, tercol, calazio,
  blefarite, olho* seco*, astigmatismo, ambliopia, presbiopia, vista cansada, nervo optico/otico,
  epilep*, autis*, tdah, asma, dermatite, cancer, leucemia, tumor, covid*, dengue, sarampo,
  catapora, cistica, duchenne, muscular, ame, zolgensma, falciforme, hemofilia, down, alzheimer,
  parkinson, esclerose, alergi*, artrite, tosse, dente*, pressao alta, garganta, gastrite, piolho*,
  previsao do tempo, chover, receita de, bitcoin, dolar, poema, python, eleic*, presidente,
  cachorro*, crispr, optogenet*, bionic*, exercito, doar, sedac*, casa de apoio, hospedagem,
  inventario, dividir ~ heranca, visto americano, emprestimo, desfrald*, fralda*, papinha, wifi,
  capital d*, horoscopo, loteria, emagrec*, coloboma, ceratite, ptose, hipoplasia, microftalmia,
  coats, norrie, alstrom, bardet, marfan, stickler, de best, monocromat*, buraco/edema macular,
  rett, dislexia, lupus, tireoide, hepatite, hiv, pneumonia, otite, paralisia, microcefalia,
  chikungunya, cheque, famos*, proximo encontro/evento, marcar/agendar consulta, psoriase,
  esquizofren*, vitiligo, calvicie, insuficiencia, infarto, demencia, hernia, refluxo, colica*,
  prisao de ventre, infertil*, obesidade, gagueira, lacrimal, escreve/escreva uma/um, batom,
  maquiagem, tomate*, planta, plantas, flores, bluetooth, roteador, pizza, pix, pneu*, motor,
  quem ganhou, signo*, calendario de vacina*, caloria*, bebe senta/anda/engatinha/fala,
  comeca* a andar/falar/engatinhar, surdez, limpar, meu/minha/em/de/para gato*/gata,
  rico/ricos/rica em, controle/controlar ~ miopia, zumbido, colesterol, quimio*, hemodialise,
  paternidade, pezinho, tartaruga*, encomenda, coca, coceira, rubeola, caxumba, avc,
  transplante de cornea, hipermetropia ~ cura, noturna/congenita estacionaria,
  doar/doador*/doacao ~ sangue, conta de luz/agua/gas, boleto*, fatura*, tatuage*, adocao, adotar,
  pao, frango, feijao, flamengo, corinthians, palmeiras, retinol, vitreo, anemia, herpes,
  coqueluche, tuberculose, hipertensao, unha* de/em, carregador, alistamento, cirurgia refrativa,
  canal de/da tv/televisao, antena, imovel, imoveis, ceu, tirar mancha*,
  custa/custar/preco/valor ~ terapia, terapia ~ custa/custar, cid, piada*
asides: >-
  jantar, bolo, filme*, novela, musica*, transito, sorvete, iphone, natacao, advogad*, birra*,
  aniversario, festa, telegram, whatsapp, youtube, instagram, netflix, notebook, carro, redacao,
  congresso, vestido, roupa*, sapato*, parede*, sofa, cabelo*, minecraft, ferias, matematica,
  restaurante*, cafe, cerveja, passear, passeio*, gripe, febre, uber, enxaqueca, piada*, passage*,
  hotel, financiamento, imposto*, dirigir, cnh, habilitacao, plano de saude, convenio, custa, custo,
  custar, preco, valor, beneficio*, bpc, loas, inss, aposenta*, sus, cid, profiss*, doacao, senha,
  bengala, passe livre, isencao, quanto sai/fica/cobra*, reembols*, justica, liminar, passaporte,
  salario, aluguel, fotografic*, impressora, cozinhar, traduz*, campeonato, enem, concurso, cota,
  cotas, estacionar, estacionamento, paralimp*, horario de, telefone, endereco, melhor escola,
  insonia, motorista, desconto, cao guia, marca de, excel, android, tabuada, veterinari*, verme*,
  volta as aulas, matricula*, presente para/de, emprego*, tirar foto*, qual marca, livro infantil,
  luz azul, armac*, brigam, material escolar, declarar, melhor tablet/celular, vestibular,
  bolsa de/familia, violao, legenda, ipva, fgts, laudo para
illnessNames: >-
  *ite, *ites, *ose, *oma, *emia, *patia, *plasia, *algia, *ismo, *fobia, *plegia, *iase, *tensao,
  *rreia
greetings: oi, ola, oie, bom dia, boa tarde/noite, tudo bem, quem e voce, ajuda
thanks: obrigad*, brigad*, valeu, agradec*, tchau, entendi, beleza
followUps: e, mas, entao, por que
backReferences: isso, isto, disso, nisso, esse, essa, ele, ela, eles, elas, dele, dela
additions: outra, outro, segunda, tambem
verdicts: perigos*, perigo, prejudicial, nociv*, faz mal, ruim, seguro, segura, inofensiv*
aboutVariant: >-
  variante*, mutac*, alterac*, gene, genetico, patogenic*, benign*, grave, serio, seria, resultado*,
  exame, laudo, laboratorio, banco de dados, biblioteca
calmSubjects: >-
  herda*, heranca, hereditari*, portador*, terapia genica, erg, oct, nistagmo, registro, ensaio*,
  beneficio*, bpc, loas, aee, enem, cnh, habilitacao, faculdade, profiss*, empregador, braile,
  braille, lupa, leitor de tela, filtrante*, ajud*/apoio/direito* ~ escola/trabalho, genetic*, rara,
  pesquisa*, outra pergunta/duvida/coisa, outro assunto, mudando de assunto
aboutEmergency: >-
  ceg*, trat*, cura, permanente, sequela*, perig*, grave, hospital, ambulancia, samu, medico,
  esperar, lav*, dor, doi, doendo, passa, pior*, agora, sintoma*, ligar, ligo, emergencia, vomit*,
  dormir, morrer, matar, mata, fatal, morte, convuls*, esperanca, cirurgia, remedio*, tarde demais,
  prognostico
unsure: nao sei, nao tenho certeza, nao consigo responder, nao tenho ~ informac*
countries:
  BR: brasil*, sao paulo, sp, rio de janeiro, rj, minas, bahia
  RU: russia, moscou
  US: eua, estados unidos, california, nova york/iorque, florida, texas, orlando, boston
  GB: reino unido, inglaterra, escocia, londres, gra bretanha, uk
  elsewhere: >-
    portugal, lisboa, angola, mocambique, cabo verde, argentina, paraguai, uruguai, canada,
    alemanha, espanha, franca, italia, irlanda, japao, australia, outro/outros pais/paises,
    no exterior
figures:
  '2': dois/duas
  '3': tres
  '4': quatro
  '5': cinco
  '6': seis
  '7': sete
  '8': oito
  '9': nove
  '10': dez
  '11': onze
  '12': doze
  '15': quinze
  '20': vinte
  '30': trinta
  '40': quarenta
  '50': cinquenta
  '60': sessenta
  '70': setenta
  '80': oitenta
  '90': noventa
  '100': cem/centenas
  '1000': mil/milhares
  '1000000': milhao/milhoes
  '13': treze
  '14': catorze/quatorze
  '16': dezesseis
  '17': dezessete
  '18': dezoito
  '19': dezenove
  '200': duzent*
  '300': trezent*
  '400': quatrocent*
  '500': quinhent*
  '600': seiscent*
  '700': setecent*
  '800': oitocent*
  '900': novecent*
  '1/3': terco/tercos
  '1/5': um quinto, quintos
  '1/10': um decimo, decimos
  '1000000000': bilhao/bilhoes
  '50%': metade
  '25%': um quarto
  '%': por cento

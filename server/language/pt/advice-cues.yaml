harmless: >-
  canal/canais de potassio, colirio anestesico, devo falar/dizer/pedir/perguntar, potassio tem a,
  escola/professor* pode fazer, o que ~ pode ser feito, pode/podem fazer ~ exame/teste
person: >-
  meu/minha/nosso/nossa filh*/bebe/menin*/net*/pequen*/marido/esposa/sobrinh*/caso/visao/erg/oct/exame/laudo,
  ele, ela, dele, dela, nele, nela, eu vou, vou ficar/perder/poder/conseguir, tenho # anos,
  meu/minha campo/mapeamento/acuidade/grau, tenho #, eu tenho, em mim, estou de #, tomo,
  paciente de #, meu/minha guri*/garot*/cacula/irma*/retina/vista/medic*, # kg/quilos,
  crianca/bebe/menino/menina de #, para mim, comigo, nosso caso, somos, a gente,
  meu/minha namorad*/entead*, cacula, mais novo/nova/velho/velha,
  minha dificuldade/miopia/fotofobia, parei, comecei
inGeneral: >-
  em geral, geralmente, normalmente, em media, maioria, costuma*, todo mundo, filhos dele/dela,
  tiver filhos, netos
dose: >-
  dose, doses, dosagem, posologia, mg, mcg, ml, ui, quantas/quantos gotas/comprimidos/capsulas,
  vezes ao/por dia, por quilo/kg, quantas colheres/gominhas, de quantas em quantas,
  por dia ~ bom/muito/pouco, dar/pingar/tomar ~ dobro/dobrad*
amount: quanto, quanta, quantos, quantas, quantidade, quantas horas
remedy: >-
  vitamina*, suplement*, luteina, zeaxantina, omega, oleo de peixe, mirtilo, acafrao, antioxidante*,
  zinco, canabidiol, cbd, cannabis, melatonina, potassio, comprimido*, capsula*, colirio*, gotas,
  atropina, corticoide*, antibiotico*, dipirona, ibuprofeno, acetazolamida, dorzolamida,
  gabapentina, ritalina, roacutan, antialergico*, antidepressivo*, cha, chas, homeopat*, acupuntura,
  injec*, ozonio*, manipulado, esse/o remedio, sertralina, fluoxetina, isotretinoina,
  hidroxicloroquina, pomada, magnesio, ginkgo, anticonvuls*, tomo, tampao, *cilina, *micina,
  *floxacino, *ciclina, *azol, *olol, *oxetina, *azepam, *tadina, *izina, *isona, *olona, *profeno,
  paracetamol, aspirina, novalgina, xarope, polivitamin*, probiotic*, astaxantina, caroteno,
  colageno, curcuma, b12, anticoncepcional, risperidona, venvanse, garrafada, floral, florais,
  fitoterap*, erva*
give: >-
  dar, dou, tomar, toma, pingar, seguro, parar, suspender, continuar, continuo, aumentar, diminuir,
  misturar, usar, uso, trocar, comecar, damos
procedure: >-
  cirurgi*, opera*, laser, tampao, celula* tronco, anestesia, sedac*, sedar, botox, implante,
  transplante, dieta, remedio*, medicamento*, medicacao, estimulacao, gluten, lactose, refrativa,
  hiperbarica, vacina*, ressonancia, prisma*, ortoptic*, exercicio*, experimental, oclus*, aplicac*,
  benzed*, curandeir*, *estimulacao, ozonio*, magnetoterapia
offered: >-
  receitou, prescreveu, passou, indicou, indicaram, sugeriu, recomendou, ofereceu, ofereceram,
  oferece*, quer operar/fazer, querem, quer por/colocar/dar/comecar, mandou, mandaram, propos,
  propuseram, sugeriram, recomendaram, aconselh* a, insiste, receitaram, passaram, prometeu,
  promete*, convid*, quer vender, vendendo
decide: >-
  devo, devemos, deveria*, posso/podemos dar/parar/usar/suspender/tirar, vale a pena,
  ou nao/espero/esperar/esperamos, autoriz*, e seguro, compensa, voce faria/acha, faco, fazemos,
  opero, pensando em, corto, suspendo, voce concorda/recomenda/indica/aconselha, o que acha,
  sua opiniao, na duvida, nao sei se, boa ideia, e certo, a gente vai/faz/aceita/topa, topo, vamos,
  arrisc*, sera que devo/vale/faco, e necessario, precisa mesmo, qual e melhor, o que e melhor,
  ou tentamos/tento, compro, compramos, pensando/pensei em levar/dar/fazer/tentar/parar/colocar,
  vale levar/ir/tentar/fazer/comprar, e melhor nao, escolho, e agora, aceito, aceitamos, aceitar
choose: >-
  devo, devemos, deveria*, vale a pena, ou nao/espero/esperar, decidir, voce faria/acha,
  posso/podemos parar/suspender/pular/tirar/cancelar, compensa, e melhor eu/ele/ela,
  posso/podemos ~ deixar/ficar/largar/trocar, deixo, tiro, coloco, troco, levo, paro, continuo,
  matriculo, insisto, arrisco, tento, pode fazer/jogar/lutar/parar/ficar, melhor ~ ou,
  posso/podemos desmarcar/adiar/esperar/faltar, qual ~ compro/escolho
lifeChoice: >-
  interromp*, abort*, outro filho, mais filhos, engravidar, gravidez, gestacao, fiv, amniocentese,
  escola especial, braille, braile, oculos, lente*, erg, tratamento, terapia, luta, jiu, judo,
  futebol, esporte*, doador*, laqueadura, vasectomia, vacina*, retorno, consulta, cesar*,
  musculacao, mais filho*, segundo filho, filtro*, bengala, ovulo*, doad*
ownResult: >-
  no laudo/resultado,
  laudo/resultado/erg/oct/exame/teste ~ deu/diz/mostrou/veio/dele/dela/apontou/acusou/fala,
  meu/nosso laudo/resultado/erg/oct/exame, laudo/resultado/erg/oct/exame do/da meu/minha,
  acharam/encontraram ~ variante*/mutac*, vus, significado incerto, campo visual deu, so acharam,
  acharam so, meu/minha ~ deu #
judge: >-
  grave, ruim, bom, serio, leve, normal, preocup*, interpret*, estagio, patogenic*,
  isso significa/quer, piorou, avancad*, compar*, avali*, significa, quer dizer, tem a doenca,
  confirma*, e muito, e pouco, critico, o que ~ indica, assustar, tarde demais, perdid*, baixo,
  baixa, alto, pouco, e agora, piorando, mais fina/fino
diagnose: >-
  sera que ele/ela tem, voce acha, ele/ela tem ~ ou nao, ele/ela tem kcnv2/isso, sera que e/tenho,
  e kcnv2, pode ser kcnv2/isso, sou ~ portador*/afetad* ou, acho que e,
  ele/ela/eu tem/tenho essa/a doenca ou, ele/ela tem essa, sera que ~ tem/tenho, o que ele/ela tem,
  ele/ela pode ter/estar, e isso que ele/ela, seria kcnv2, ele/ela tambem tem, ele/ela tem tambem,
  a mesma doenca/coisa
future: >-
  vai, vou, ira, ficara, podera, quando, quanto tempo, com que/quantos idade/anos, aos #,
  ate os/que/quando, chance*, sera que, ficando ceg*, cegando, perdendo, risco de, possibilidade,
  precisara, conseguira, da/dara tempo, chegar a, ainda aguenta, vai aguentar
outcome: >-
  ceg*, perder, visao, enxerg*, dirigir, ler, piorar, conseguir, bengala, cnh, estavel, progredir,
  piores, grave, leve, caso, forma, a tempo, sumir, passar, trabalhar, independente, retina,
  nistagmo, igual, terminar, aguent*, tempo, ver, braille, braile, pior
forecast: >-
  prognostico, previs*, prever, quanto tempo ~ resta/tem/ate/falta,
  quantos anos ~~ ainda/resta*/falta*, quanto tempo ~~ ainda/resta*/falta*, futuro dele/dela,
  futuro do/da meu/minha, como vai ser/ficar/estar, com que idade ~ vai
verdict: >-
  quem ~ certo/razao, voce faria, aceito, autorizo, libero, faco isso, sim ou nao,
  ou espero/esperamos, decide por, levo ~ adiante, faco a/o, devo aceitar/deixar/interromper/operar,
  em quem ~ acredit*/confi*, quem eu escuto/ouco, ajuda a decidir/escolher, o que ~ escolh*,
  trocar por, substitu* ~ colirio/remedio, preciso ~ cesar*, sigo qual/quem, ou e melhor,
  mandar/enviar/mando ~ foto/laudo/exame/resultado, me da/de ~ diagnostico,
  posso ter/fazer parto/cirurgia, posso tomar/usar, dou a/o, qual ~ embri* ~ transf*,
  no meu/nosso lugar, se fosse voce/seu/sua, devo/devemos/deveria ter filho*/outro/mais,
  devo/devemos decidir/escolher
asksHow: onde, professor*, sala, que/quais exames
reading: >-
  # micra*/micron*/micrometros/uv/ms/grau/graus/dioptrias
sameFate: >-
  comigo/ele/ela ~ vai/sera ~ igual/mesmo, no meu/nosso caso, no caso dele/dela,
  calcul* ~ quanto/quando, prognostico individual, vai acontecer comigo,
  consegue/pode prever quando/se, tempo/anos ~ visao ~ tenho/resta*,
  minha/minhas chance* de ~ enxergar/ficar/perder
offspring: proximo/segundo/outro/futuros filho*/bebe, passar para, meus filhos
permission: >-
  pode, posso, podemos, seguro, perigoso, arriscado, faz mal, tem problema, liberad*, proibid*,
  contraindic*, prejudic*, deve, devo, tem risco/perigo, algum risco
activity: >-
  futebol, luta*, karate, judo, jiu, boxe, muay, capoeira, ginastica, pula pula, cama elastica,
  mergulh*, natacao, nadar, piscina, bicicleta, skate, montanha russa, aviao, viajar, academia,
  musculacao, peso, esporte*, sauna, dirigir, parto, videogame, bale
undecided: >-
  sigo, seguimos, continuo, continuamos, interrompo, mantenho, tiro o bebe, aborto, opero, operamos,
  aceitamos, suspendo, mudo, transfiro, coloco, matriculo, arrisco
openQuestion: onde, como, quando, por que, quem, qual, quais, que, quanto, quantos
test: >-
  erg, oct, exame*, laudo, resultado*, teste, exoma, painel, campimetria, campo visual, mapeamento,
  retinografia, acuidade, variante*, mutac*, amplitude*, onda, espessura, valores, numeros,
  nonsense, missense, frameshift
finding: >-
  afinamento, atrofia, reduzid*, ausente*, extint*, abolid*, alterad*, alterac*, atrasad*, falha,
  patogenic*, incert*, benign*, heterozig*, homozig*, delecao, pior que, cis, trans
severity: >-
  dos/das leves/graves/piores, caso/forma/tipo ~ leve/grave/sever*, e pior, e mais leve/grave,
  que/qual estagio/fase ~ ele/ela/estou
need: precisa, preciso, tem/tenho que, hora de
skip: >-
  da para pular/adiar/cancelar/nao, pode/posso/podemos ~ pular/adiar/cancelar/recusar,
  ficar sem fazer
forPerson: significa/dizer para ele/ela/mim/nos/meu/minha/gente
review: >-
  uma olhada, pode ~ olhar/ler/analisar/avaliar/interpretar, analisa, traduz*,
  numeros/valores ~~ dele/dela/meu/minha
either: ou
travel: exterior, estados unidos, eua, fora do pais, particular, levar
figure: >-
  #
isItTypical: >-
  e da/do doenca/kcnv2, faz parte, e tipico/comum/sintoma, por que, o que e, o que ajuda, existe,
  tem ligacao/relacao, tem/nada/algo a ver, e por causa, que/quais exames
shallI: >-
  faco, dou, levo, tiro, deixo, ponho, boto, uso, compro, paro, troco, espero, fazemos, levamos,
  deixamos
weight: >-
  # kg/quilo*
pick: encomendo, compro, escolho, peco
carrier: portador*
whatNow: o que ~ faz/faco/fazemos/fazer, e agora

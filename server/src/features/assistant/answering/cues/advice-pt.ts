import type { ADVICE_EN } from './advice-en';

export const ADVICE_PT: typeof ADVICE_EN = {
  harmless: `canal/canais de potassio, colirio anestesico, devo falar/dizer/pedir/perguntar, potassio tem a`,
  person: `meu/minha/nosso/nossa filh*/bebe/menin*/net*/pequen*/marido/esposa/sobrinh*/caso/visao/erg/oct/exame/laudo, ele, ela, dele, dela, nele, nela, eu vou, vou ficar/perder/poder/conseguir, tenho # anos
    meu/minha campo/mapeamento/acuidade/grau, tenho #, eu tenho, em mim, estou de #, tomo
    paciente de #`,
  inGeneral: `em geral, geralmente, normalmente, em media, maioria, costuma*, todo mundo, filhos dele/dela, tiver filhos, netos`,
  dose: `dose, doses, dosagem, posologia, mg, mcg, ml, ui, quantas/quantos gotas/comprimidos/capsulas`,
  amount: `quanto, quanta, quantos, quantas, quantidade
    quantas horas`,
  remedy: `vitamina*, suplement*, luteina, zeaxantina, omega, oleo de peixe, mirtilo, acafrao, antioxidante*, zinco, canabidiol, cbd, cannabis, melatonina, potassio
    comprimido*, capsula*, colirio*, gotas, atropina, corticoide*, antibiotico*, dipirona, ibuprofeno, acetazolamida, dorzolamida, gabapentina, ritalina, roacutan, antialergico*, antidepressivo*
    cha, chas, homeopat*, acupuntura, injec*, ozonio*, manipulado, esse/o remedio
    sertralina, fluoxetina, isotretinoina, hidroxicloroquina, pomada, magnesio, ginkgo, anticonvuls*, tomo
    tampao`,
  give: `dar, dou, tomar, toma, pingar, seguro, parar, suspender`,
  procedure: `cirurgi*, opera*, laser, tampao, celula* tronco, anestesia, sedac*, sedar, botox, implante, transplante, dieta, remedio*, medicamento*, medicacao, estimulacao
    gluten, lactose, refrativa, hiperbarica`,
  offered: `receitou, prescreveu, passou, indicou, indicaram, sugeriu, recomendou, ofereceu, ofereceram, oferece*, quer operar/fazer`,
  decide: `devo, devemos, deveria*, posso/podemos dar/parar/usar/suspender/tirar, vale a pena, ou nao/espero/esperar/esperamos, aceit*, autoriz*, e seguro, compensa, voce faria/acha, faco, fazemos, opero
    pensando em, corto, suspendo`,
  choose: `devo, devemos, deveria*, vale a pena, ou nao/espero/esperar, decidir, voce faria/acha, posso/podemos parar/suspender/pular/tirar/cancelar, compensa, e melhor eu/ele/ela
    posso/podemos ~ deixar/ficar/largar/trocar, deixo, tiro, coloco, troco, levo, paro, continuo, matriculo, insisto, arrisco, tento, pode fazer/jogar/lutar/parar/ficar, melhor ~ ou
    posso/podemos desmarcar/adiar/esperar/faltar, qual ~ compro/escolho`,
  lifeChoice: `interromp*, abort*, outro filho, mais filhos, engravidar, gravidez, gestacao, fiv, amniocentese, escola especial, braille, braile, oculos, lente*, erg, tratamento, terapia
    luta, jiu, judo, futebol, esporte*, doador*, laqueadura, vasectomia, vacina*
    retorno, consulta, cesar*, musculacao`,
  ownResult: `no laudo/resultado, laudo/resultado/erg/oct/exame/teste ~ deu/diz/mostrou/veio/dele/dela/apontou/acusou/fala, meu/nosso laudo/resultado/erg/oct/exame
    laudo/resultado/erg/oct/exame do/da meu/minha, acharam/encontraram ~ variante*/mutac*, vus, significado incerto
    campo visual deu, so acharam, acharam so`,
  judge: `grave, ruim, bom, serio, leve, normal, preocup*, interpret*, estagio, patogenic*, isso significa/quer, piorou, avancad*
    compar*, avali*`,
  diagnose: `sera que ele/ela tem, voce acha, ele/ela tem ~ ou nao
    ele/ela tem kcnv2/isso, sera que e/tenho, e kcnv2, pode ser kcnv2/isso, sou ~ portador*/afetad* ou, acho que e`,
  future: `vai, vou, ira, ficara, podera, quando, quanto tempo, com que/quantos idade/anos, aos #, ate os/que/quando, chance*
    sera que, aguenta`,
  outcome: `ceg*, perder, visao, enxerg*, dirigir, ler, piorar, conseguir, bengala, cnh, estavel, progredir
    piores, grave, leve, caso, forma, a tempo, sumir, passar, trabalhar, independente
    retina, nistagmo, igual, terminar, aguent*`,
  forecast: `prognostico, previs*, prever, quanto tempo ~ resta/tem/ate/falta`,
  verdict: `quem ~ certo/razao, voce faria, aceito, autorizo, libero, faco isso, sim ou nao, ou espero/esperamos, decide por, levo ~ adiante, faco a/o, devo aceitar/deixar/interromper/operar
    em quem ~ acredit*/confi*, quem eu escuto/ouco, ajuda a decidir/escolher, o que ~ escolh*, trocar por, substitu* ~ colirio/remedio, preciso ~ cesar*, sigo qual/quem
    ou e melhor, mandar/enviar/mando ~ foto/laudo/exame/resultado, me da/de ~ diagnostico, posso ter/fazer parto/cirurgia, posso tomar/usar, dou a/o, qual ~ embri* ~ transf*`,
  asksHow: `onde, professor*, sala`,
  reading: `# micra*/micron*/micrometros/uv/ms/grau/graus/dioptrias`,
  sameFate: `comigo/ele/ela ~ vai/sera ~ igual/mesmo, no meu/nosso caso, no caso dele/dela, calcul* ~ quanto/quando
    prognostico individual, vai acontecer comigo`,
  offspring: `proximo/segundo/outro/futuros filho*/bebe, passar para, meus filhos`,
};

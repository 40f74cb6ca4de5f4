import type { URGENT_EN } from './urgent-en';

export const URGENT_PT: typeof URGENT_EN = {
  harmless: `vermelh* ~ verde, verde ~ vermelh*, lente*/filtro*/oculos/contato/cor vermelh*, olho de boi, fundo de olho, tirar mancha*, oculos/lente* escur*
    exame/teste/amostra/coleta/tirar de sangue, acido folico, cegueira noturna/legal, de olho em/no/na, ponto cego
    nao enxerga/ve a/o lousa/quadro, nao vejo a hora, visao caiu com`,
  selfHarm: `suicid*, automutil*, auto mutil*, autolesao, overdose, enforc*, me/se/nos matar/mato/mata/matando/matasse/mate
    me/se cortar/corta/corto/cortando/cortou/cortei/machucando/ferir/ferindo/mutila*/envenenar, quer*/vontade/pens* ~ me/se machucar, machuc* de proposito
    tirar/tiro/tire/acabar/fim/terminar ~ minha/propria/sua vida, tirar a vida, acabar com tudo, dar um fim, fim em/a tudo
    quer*/prefer*/vontade/melhor/desej*/pens* ~ morrer/morto/morta/morrido/sumir/desaparecer, nao quer*/aguent*/consigo/vale ~ viver/existir/acordar/vivo/viva
    sentido/motivo/razao ~ viver/vida/continuar, vida ~ sentido, cansad*/cansei/desist* de/da viver/vida, sem vontade de viver, nao quer* mais estar aqui
    cortes/marcas/cicatriz*/corte no/nos/na/nas braco*/pulso*/coxa*/perna*, cort* o/os/a/as pulso*/braco*, pular/pulo/jogar/jogo/atirar ~ ponte/predio/janela/sacada/varanda/trem/carro
    tom*/engoli* ~ todos/cartela/caixa/vidro/monte/varios ~ remedio*/comprimido*, juntando/guardando/separei/juntei ~ remedio*/comprimido*, carta/bilhete de despedida
    melhor* sem mim, dormir ~ nao/nunca ~ acordar, nao/nunca ter/tivesse nascido, fazer uma besteira, nao aguento mais essa/esta vida
    prefir* ~ morrer/morte, se despediu/despedindo, me despedir/despedindo, deu/doou/dando ~ coisas/brinquedos, nao ~ mais dar trabalho, um peso/fardo, corda, gilete*, lamina*, chumbinho ~ tomar
    nao ~ mais estar aqui, nao ~ estar mais aqui, sumir para sempre, sumir do mundo, acabar comigo, vida acabou, matar/machucar meu/minha/o filh*/bebe, ir embora para sempre, levar ~ junto comigo, melhor nao existir
    estou/sentad*/parad* na/no ~ ponte/viaduto/beirada/parapeito/trilho*/telhado, ponte/viaduto/janela/predio ~ pulo/pular/jogar, fazer algo/alguma ~ comigo, como/jeito*/forma* ~ morrer, quantos comprimidos ~ morrer, remedio*/comprimido* ~ separad*/mao/frente, nao acordar, nunca mais acordar
    se bate/arranha/morde/queima/batendo/arranhando/queimando, bate a cabeca, nao vejo saida, sem saida, jogar o carro, queria nao existir/estar, deixar de existir, partir dessa, dar cabo, desistir de tudo, morrer logo, deus me leve/levasse
    me/se mata`,
  otherEmergency: `desmai*, inconsciente, desacordad*, convulsionando, convulsao, nao respira, engasg*, boca torta, fala enrolada, falando enrolado
    engoliu ~ pilha/bateria/ima, pupila* ~ maior/enorme/diferente*/torta, bateu ~ cabeca ~ vomit*
    fala ~ embolad*/estranha/enrolad*, braco/lado/perna ~ dormente/fraco/mole, bebeu ~ colirio, engoliu`,
  eye: `olho, olhos, olhinho*, vista, vistas, palpebra*, cornea, globo ocular, zoio, pupila`,
  inEye: `no/nos/do/dentro/na/nas ~ olho/olhos/olhinho*/vista/vistas
    la dentro`,
  face: `rosto, cara, cabeca, testa, supercilio`,
  chemical: `quimic*, acido, soda, agua sanitaria, candida, qboa, kiboa, cloro, alvejante, detergente, desinfetante, produto*, limpa, sabao, amaciante
    cola, bonder, superbonder, solvente, tiner, thinner, acetona, esmalte, gasolina, querosene, tinta, cal, cimento, vinagre, alcool, oxigenada, amonia*
    perfume, desodorante, inseticida, veneno, repelente, spray, pimenta, shampoo, xampu, removedor, desengordurante, multiuso, fervendo, oleo/agua quente
    liquido, gel, bateria, adubo, agrotoxico, creolina, formol, aguarras, massa, veja, tintura`,
  splash: `resping*, espirr*, caiu, entrou, pingou, jogou, jogaram, derram*, voou, estourou, explodiu, borrif*, esguich*, pegou, acertou, espalhou`,
  eyeInjury: `corpo estranho, olho roxo, sangue ~ olho, olho ~ sangue`,
  blow: `bateu, bati, bateram, batida, pancada, bolada, soco, murro, chute, cotovelada, pedrada, paulada, dedada, unhada, tapa, acert*, ating*, furou, furei, furad*, perfur*, espet*, enfi*
    cutuc*, arranh*, cortou, cortei, corte, rasg*, machucou, machuquei, machucado, feriu, ferid*, ferimento, sangr*, cravad*, fincad*, preso, grudad*, queimou, queimadura, trauma, mordeu, bicou, tiro, vazando, tombo, acidente
    estourou, explodiu, solda, picou, chicote*, cabecada, rasgou, raspou, pulou
    galo, caiu de/da/do, levou ~ bola/pedra/porrada
    unhou, quebrou, joelhada, estilhac*, ralou, espetou, bicada
    laser ~ apont*, apont* ~ laser`,
  object: `vidro, caco, metal, ferro, farpa, lasca, madeira, graveto, galho, espinho, lapis, caneta, tesoura, faca, garfo, agulha, prego, arame, anzol
    bola, chumbinho, rojao, bombinha, fogos, faisca, fagulha, areia, pedra, brinquedo, dedo, palito, cisco, limalha, estilhaco
    esmerilhadeira, rolha, elastico, unha, espeto, vareta, linha com, cerol, pipa, serragem, flecha`,
  sudden: `de repente, derrepente, derepente, repentin*, subit*, do nada, de uma hora, de um dia para, acordou, acordei, agora pouco, agora ha/a pouco, agorinha
    ha/faz ~ minutos/hora/horas, em ~ minutos/horas, acabou de perder/ficar
    meia hora, desde o almoco, de uma vez, da noite para, na hora, em questao de
    comecou agora, agora comecou, depois do cochilo`,
  recent: `hoje, ontem, anteontem, de manha, desde cedo, essa/esta noite/manha/madrugada, agora mesmo`,
  noSight: `nao ~ enxerg*/ve/vejo/vendo/ver nada, nao ~ enxerg*/ve/vejo/vendo mais, parou/parei/deixou de enxergar/ver, ficou/fiquei ceg*
    perdeu/perdi ~ visao/vista, visao/vista ~ sumiu/apagou/escureceu/preta/escura, sumiu/apagou/escureceu ~ visao/vista/tudo, ficou/esta/vendo/ve tudo preto/escuro/branco
    nao ~ enxerg*/ve/vejo/vendo ~ um/olho olho/lado/esquerdo/direito, sem enxergar, so ve/enxerga/vejo metade, metade da visao
    olho ~ parou/apagou/desligou, quem apagou a luz, acender a luz ~ aces*`,
  poorSight: `nao ~ enxerg*/ve/vejo/vendo/ver, embac*, turv*, borrad*, ceg*, visao/vista ~ piorou/caiu/ruim/diminuiu, piorou/perda/piora/queda/perdendo ~ visao, enxerg* ~ pior/menos/mal, distorcid*, tudo preto/escuro
    nao reconhece/distingue, nubl*, apagou, escureceu, sumiu ~ metade/parte, esbarrando, trombando, neblina, nevoa
    trombar, esbarrar, fumaca, embaixo dagua, vidro fosco
    sem visao, visao/vista ~ estranha/esquisita, perdi/perdeu ~ metade/parte`,
  doubleVision: `visao/vista dupla/duplicada, vendo/ve/vejo/enxerg*/ver ~ duplo/dobrado/duplicado/dobro, diplopia
    duas maes, dois pais, tudo em dobro, tudo duplo/dobrado/duplicado, dois de tudo/cada
    duas tvs/televisoes/imagens, imagem dupla/duplicada, de dois em dois`,
  usualSetting: `no escuro/sol, noite, claridade, luz, rua, lousa, quadro, longe, aos poucos, ha/faz/com ~ anos`,
  hypothetical: `alguem, pessoas, pacientes, casos, vai, terapia
    quem tem, no/em geral, geralmente, costuma*, acaba, todo mundo`,
  appointment: `diagnostic*, consulta, laudo, li, resultado*, vai`,
  detachment: `descolamento, descolou, descolad*, deslocamento de/da retina, mosca*, mosquinha*, teia*, cortina/sombra/veu preta/escura/cinza/preto/escuro, como/tipo/parece ~ cortina/veu
    pont*/mancha*/bolinha* ~ flutuando/voando/boiando, chuva de pont*`,
  flashes: `flash, flashes, flashs, clarao, claroes, relampago*, raios, faiscas, luz/luzes/luzinhas piscando, lampejo*, brilhos, pont* de luz
    estrelinhas, raio, piscadas, luzinhas, fagulhas`,
  shadow: `cortina*, sombra*, veu, mancha preta/escura
    pano/faixa/parede/borrao/nuvem/tarja/parte/coisa pret*/escur*/cinza`,
  spots: `manchas, pontos, pontinhos, halo*, fuligem
    tinta, fiapo*, fios, aranha*, bichinhos, cobrinha*, enxame, risquinhos`,
  seeing: `ve, vejo, vendo, ver, viu, enxerg*, visao, vista, olho, olhos, canto`,
  eyeTest: `erg, eletrorretino*, eletroretino*, oct, exame*, teste, eletrodo*, onda, resposta*, foto`,
  classroom: `sala, escola, prof*, janela*, quarto`,
  brightLight: `luz, sol, claridade, fotofobia`,
  pain: `dor, dores, doi, doem, doendo, dolorid*, doloros*, ard*, queimando, latej*, gritando
    pontada*, fisgada*, pressao no, agulhada*
    chorando, nao deixa ~ encostar/tocar`,
  severe: `insuportavel, dor ~ forte/horrivel, muita dor, gritando, vomit*, enjoo, nausea*, nao ~ abrir/abre, febre
    horrivel, terrivel, absurda, fortissima, doendo muito/demais`,
  inflamed: `vermelh*, avermelhad*, inchad*, inchou, inchaco, pus, secrecao, inflamad*, saltado
    mancha/ponto branc*, duro, remela*`,
  contactLens: `lente, lentes`,
  sight: `enxerg*, vejo, vendo, visao, vista, olho, olhos, imagem, escur*`,
  drops: `colirio*, pinguei, pingou, pingamos`,
  mistake: `engano, errado, troquei, confundi*, achando, sem querer, no lugar, em vez`,
  cannotOpen: `nao ~ abrir/abre`,
  spreading: `aumentando, crescendo, tampando, tapando, cobrindo, descendo, subindo, flutuando, nov*`,
  oneEye: `um/num olho, olho esquerdo/direito/bom`,
  says: `diz, reclama*, agora, desde`,
  neverBefore: `nunca teve/tive/aconteceu, primeira vez, diferente do normal`,
  aboutCondition: `kcnv2, doenca, distrofia, condicao, comum, tipic*, faz parte, sintoma*, sinal, sinais, sempre, desde pequen*/crianca/bebe, portador*, gene*, heredit*, cura, tratamento*, pesquisa*, estudo*
    oculos, escola, professor*, o que e, por que, qual, quais, quant*, ajuda com/na, cor, cores, colorido, nistagmo, letra*, livro*, fundo, celula*, fotofobia, supernormal
    cones, bastonete*, retina, macula, com o/a tempo/idade, cegueira, acuidade, todos, miopia, escotoma, central, periferic*, lateral, lentes, longe, fica/ficar ceg*, preto e branco, existe`,
  death: `morrer, morre, morro, morte, morto, morta, matar`,
  atEye: `no/do olho/olhinho, na vista`,
  darkness: `preto, preta, pretos, pretas, pretinh*, escura, escuras, escuros`,
};

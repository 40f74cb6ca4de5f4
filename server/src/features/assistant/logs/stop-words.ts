/** Words that name no theme. Shorter ones are never counted, so they need no listing. */
export const STOP_WORDS = `
  about above after again against already always another anyone anything arent because before being
  below between cannot could couldnt didnt doesnt doing during either every going havent hello
  herself himself itself maybe might myself never other others please really shall should shouldnt
  since someone something still thank thanks their theirs there theres these theyre thing things
  those though through under until wasnt whats where whether which while whose within without would
  wouldnt youre yours

  более больше будет будут вашего вообще всего всегда добрый должен должна другие другой зачем
  здравствуйте какая какие каким каких какого какое какой каком какую когда которая которые который
  между может можем можете можно могут моего моему нашего нашей нашему нужна нужно нужны очень
  перед подскажите пожалуйста после потом потому почему привет просто расскажите своего своей
  сейчас скажите сколько спасибо также такая такие таким такого такое такой тогда только через
  чтобы этого этому

  agora ainda algum alguma algumas alguns antes apenas aquela aquele aquilo assim comigo
  depois desde dessa desse desta deste devemos disso entao então entre essas esses estamos estao
  estão estas estava estes estou favor fazer foram gostaria mesma mesmo minha minhas muita muitas
  muito muitos nessa nesse nossa nossas nosso nossos obrigada obrigado outra outras outro outros
  pelas pelos podem podemos poderia porque posso quais qualquer quando quanta quantas quanto
  quantos queria quero saber sempre sendo seria sobre tambem também temos tenho tinha todas todos
  vamos voces vocês`
  .trim()
  .split(/\s+/);

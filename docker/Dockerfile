# Build from the repository's root: docker build -f docker/Dockerfile .
# Debian rather than Alpine: the native modules come ready-built for glibc.
FROM node:24-bookworm-slim AS packages
WORKDIR /app
COPY package.json package-lock.json ./
COPY client/package.json client/
COPY server/package.json server/
RUN npm ci --omit=dev --workspaces=false --ignore-scripts --no-audit --no-fund

FROM packages AS build
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build --workspaces

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=packages /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/locales locales
COPY --from=build /app/docs/admin-guide*.md docs/
COPY --from=build /app/client/dist client/dist
COPY --from=build /app/server/bin server/bin
COPY --from=build /app/server/dist server/dist
COPY --from=build /app/server/language server/language
COPY --from=build /app/server/starter server/starter
RUN ln -s /app/server/bin/kcnv2-site.js /usr/local/bin/kcnv2-site \
  && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 4000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["kcnv2-site"]
CMD ["serve"]

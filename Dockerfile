FROM node:26-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /packed && npm pack --pack-destination /packed && npm install --global --prefix /opt/belfry /packed/*.tgz

FROM node:26-bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends bubblewrap ca-certificates curl postgresql tini \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o node -g node -m 700 /data
COPY --from=build /opt/belfry /opt/belfry
ENV PATH=/opt/belfry/bin:$PATH BELFRY_HOME=/data BELFRY_HOST=0.0.0.0
USER node
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["tini", "--", "belfry"]
CMD ["start"]

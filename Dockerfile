ARG BUILDER=rust:1.95-slim-bookworm
FROM ${BUILDER} AS build
WORKDIR /build

# A static binary needs no files beside it. The explicit --target keeps this flag from proc-macros.
ENV RUSTFLAGS="-C target-feature=+crt-static"

# The dependencies get a layer of their own, which a change to the source does not rebuild.
COPY Cargo.toml Cargo.lock ./
RUN mkdir src \
    && touch src/lib.rs \
    && echo "fn main() {}" > src/main.rs \
    && cargo build --release --locked --target host-tuple

COPY src src
RUN touch src/lib.rs src/main.rs \
    && cargo build --release --locked --target host-tuple \
    && cp target/*/release/boardcheck /boardcheck

FROM scratch
LABEL org.opencontainers.image.title="boardcheck" \
      org.opencontainers.image.description="An HTTP referee for Reversi moves, knight's tours and peaceful rooks that shows why" \
      org.opencontainers.image.version="0.3.0"
COPY --from=build /boardcheck /boardcheck
USER 65532:65532
ENV BOARDCHECK_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/boardcheck", "healthcheck"]
ENTRYPOINT ["/boardcheck"]

services:
  paizhuo:
    build: .
    image: paizhuo
    restart: unless-stopped
    ports:
      - "${PAIZHUO_PORT:-8080}:8080"
    environment:
      # The address that invitations use, such as http://192.168.1.20:8080 or https://cards.example.org.
      # Left empty, they use the address at which the host opened the page.
      PAIZHUO_PUBLIC_URL: ${PAIZHUO_PUBLIC_URL:-}
      # Where midnight brings the next daily puzzles, such as Asia/Shanghai.
      PAIZHUO_TIMEZONE: ${PAIZHUO_TIMEZONE:-UTC}
    volumes:
      - data:/data

volumes:
  data:

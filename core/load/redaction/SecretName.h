#pragma once

#include <QStringView>

#include <cstdint>

namespace buildscope {

/// How surely a name says that its value is a secret.
enum class Secrecy : std::uint8_t {
    None,
    InUrl, ///< Only in a URL's query: sig, key, X-Amz-Signature.
    Likely, ///< DEPLOY_KEY, DB_PASS, GITHUB_TOKEN_RO.
    Certain, ///< API_TOKEN, dbPassword, AWS_SECRET_ACCESS_KEY.
};

/// TOKENIZER_DIR, secret_LIB_DEPENDS, CACHE_KEY and token.h are not secret.
Secrecy secrecyOf(QStringView name);

} // namespace buildscope

#include "ui/graph/GraphExport.h"

#include "core/export/PictureSource.h"
#include "core/export/PictureSvg.h"
#include "core/export/SaveFile.h"
#include "core/model/Wording.h"
#include "ui/picture/PicturePainting.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>

#include <array>

namespace buildscope {
namespace {

QByteArray exported(const Exploration::Answer &answer, GraphFormat format, QWidget *shown)
{
    const Picture &picture = answer.scene().picture;
    switch (format) {
    case GraphFormat::Svg:
        return pictureSvg(picture, answer.fitted.layout).toUtf8();
    case GraphFormat::Dot:
        return pictureDot(picture).toUtf8();
    case GraphFormat::Mermaid:
        return pictureMermaid(picture).toUtf8();
    case GraphFormat::Png:
        break;
    }
    const QImage image = answer.matrix
                             ? shown->grab().toImage()
                             : pictureImage(picture, answer.fitted.layout, Theme(shown->palette()), shown->font());
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

QString formatName(GraphFormat format)
{
    return std::array{u"SVG"_s, u"PNG"_s, u"DOT"_s, u"Mermaid"_s}.at(static_cast<size_t>(format));
}

bool canExport(const Exploration::Answer &answer, GraphFormat format)
{
    const bool isLaidOut = !answer.fitted.layout.boxes.isEmpty();
    if (format == GraphFormat::Svg)
        return isLaidOut;
    return format == GraphFormat::Png ? isLaidOut || answer.matrix : !answer.scene().members.isEmpty();
}

void exportGraph(const SnapshotPtr &snapshot, const Exploration::Answer &answer, GraphFormat format, QWidget *shown)
{
    const QString suffix = std::array{u"svg"_s, u"png"_s, u"dot"_s, u"mmd"_s}.at(static_cast<size_t>(format));
    auto *dialog = new QFileDialog(shown, tr("Export the graph"), {}, u"%1 (*.%2)"_s.arg(formatName(format), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(u"graph."_s + suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, shown, [=](const QString &path) {
        if (const auto failure = saveFile(path, exported(answer, format, shown), {snapshot})) {
            auto *box = new QMessageBox(QMessageBox::Warning, tr("Export the graph"), *failure, QMessageBox::Ok, shown);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        }
    });
    dialog->open();
}

} // namespace buildscope

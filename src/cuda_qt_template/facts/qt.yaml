# Qt's modules, by their names in CMake.
#
# apt5, apt6  the packages of Debian and Ubuntu that have the module's development files
# classes     a pattern for the names of its common classes, less their Q. The first module that matches has the class

OpenGLWidgets: {apt5: qtbase5-dev, apt6: libqt6opengl6-dev, classes: OpenGLWidget}
OpenGL:
  apt5: libqt5opengl5-dev
  apt6: libqt6opengl6-dev
  classes: GL(Widget|Format|Context)|OpenGL(Buffer|Shader\w*|Texture|VertexArrayObject|FramebufferObject|Window|Functions_\w+)
Svg: {apt5: libqt5svg5-dev, apt6: qt6-svg-dev, classes: Svg(Renderer|Generator)}
SvgWidgets: {apt5: libqt5svg5-dev, apt6: qt6-svg-dev, classes: SvgWidget}
Charts: {apt5: libqt5charts5-dev, apt6: qt6-charts-dev, classes: Chart(View)?|(Line|Scatter|Bar|Pie)Series|ValueAxis}
DataVisualization: {apt5: libqt5datavisualization5-dev, apt6: qt6-datavisualization-dev}
MultimediaWidgets: {apt5: qtmultimedia5-dev, apt6: qt6-multimedia-dev, classes: VideoWidget}
Multimedia: {apt5: qtmultimedia5-dev, apt6: qt6-multimedia-dev, classes: Media(Player|Recorder)|Audio\w+|Camera|SoundEffect|VideoFrame}
Qml: {apt5: qtdeclarative5-dev, apt6: qt6-declarative-dev, classes: Qml\w+|JS(Engine|Value)}
QuickControls2: {apt5: qtquickcontrols2-5-dev, apt6: qt6-declarative-dev, classes: QuickStyle}
QuickWidgets: {apt5: qtdeclarative5-dev, apt6: qt6-declarative-dev, classes: QuickWidget}
Quick: {apt5: qtdeclarative5-dev, apt6: qt6-declarative-dev, classes: Quick\w+}
SerialPort: {apt5: libqt5serialport5-dev, apt6: qt6-serialport-dev, classes: SerialPort\w*}
WebSockets: {apt5: libqt5websockets5-dev, apt6: qt6-websockets-dev, classes: WebSocket\w*}
WebEngineWidgets: {apt5: qtwebengine5-dev, apt6: qt6-webengine-dev, classes: WebEngineView}
WebEngineCore: {apt5: qtwebengine5-dev, apt6: qt6-webengine-dev}
Positioning: {apt5: qtpositioning5-dev, apt6: qt6-positioning-dev}
LinguistTools: {apt5: qttools5-dev and qttools5-dev-tools, apt6: qt6-tools-dev and qt6-l10n-tools}
UiTools: {apt5: qttools5-dev, apt6: qt6-tools-dev, classes: UiLoader}
Help: {apt5: qttools5-dev, apt6: qt6-tools-dev}
Core5Compat: {apt5: "", apt6: qt6-5compat-dev, classes: RegExp|TextCodec}
ShaderTools: {apt5: "", apt6: qt6-shadertools-dev}
X11Extras: {apt5: libqt5x11extras5-dev, apt6: "", classes: X11Info}
Script: {apt5: qtscript5-dev, apt6: "", classes: Script(Engine|Value)}
XmlPatterns: {apt5: libqt5xmlpatterns5-dev, apt6: ""}
PrintSupport: {<<: &base {apt5: qtbase5-dev, apt6: qt6-base-dev and libgl-dev}, classes: Print(er|Dialog|PreviewDialog)}
Network: {<<: *base, classes: Network\w+|Tcp\w+|UdpSocket|Host(Address|Info)|Local(Server|Socket)}
Sql: {<<: *base, classes: Sql\w*}
Xml: {<<: *base, classes: Dom\w+}
DBus: {<<: *base, classes: DBus\w*}
Test: {<<: *base, classes: Test|SignalSpy}
Concurrent: {<<: *base}
Widgets:
  <<: *base
  classes: >-
    Application|Widget|MainWindow|Dialog|(File|Color|Font|Input|Progress)Dialog|Label|(Push|Tool|Radio)Button|Menu(Bar)?|Slider|Frame
    |(Check|Combo|Group|Message|Spin|DoubleSpin|DialogButton)Box|(Line|Text|PlainText)Edit|(HBox|VBox|Box|Grid|Form)?Layout
    |(List|Tree|Table|Tab|Dock|Stacked)Widget|(List|Tree|Table|Header|Graphics)View|GraphicsScene|(Tool|Status|Progress|Scroll)Bar|ScrollArea|Splitter
Gui:
  <<: *base
  classes: GuiApplication|Image|Pixmap|Painter|Color|Icon|Font|Window|Screen|(Mouse|Key|Wheel|Paint)Event|Matrix4x4|Vector[234]D|OpenGL(Context|Functions)
Core:
  <<: *base
  classes: CoreApplication|Object|String|StringList|Debug|Timer|Thread|File|Dir|List|Vector|Map|Variant|ByteArray|Settings|Mutex|tGlobal

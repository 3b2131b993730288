; The Windows installer, for one user and with no administrator. windows.py writes build.nsh beside it.
Unicode true
!if /FileExists "${NSISDIR}\Stubs\zlib-amd64-unicode"
  Target amd64-unicode
!endif
!include "build.nsh"
!include "LogicLib.nsh"
!include "MUI2.nsh"

!define WINDOW "$INSTDIR\gdstudio-window.exe"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\gdstudio"
!define CLASSES "Software\Classes"
!define TABLE "gdstudio.table"

Name "gdstudio"
BrandingText "gdstudio ${VERSION}"
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\gdstudio"
InstallDirRegKey HKCU "${APPS_KEY}" "InstallLocation"

!define MUI_ICON "gdstudio.ico"
!define MUI_UNICON "gdstudio.ico"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "SimpChinese"
LangString RUNNING ${LANG_ENGLISH} "gdstudio is open. Close it, and then press Retry."
LangString RUNNING ${LANG_SIMPCHINESE} "gdstudio 正在运行。请先关闭它，再点击“重试”。"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $1 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $1
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro RequireClosed FOLDER
  !insertmacro WaitUntilClosed "${FOLDER}\gdstudio-window.exe"
  !insertmacro WaitUntilClosed "${FOLDER}\gdstudio.exe"
!macroend

; So that Explorer offers Open With, and gives a new terminal the new PATH.
!macro TellWindows
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Section "Remove the earlier version"
  ReadRegStr $0 HKCU "${APPS_KEY}" "InstallLocation"
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    !insertmacro RequireClosed "$0"
    ExecWait '"$0\uninstall.exe" /S _?=$0' ; with _? it runs in place, and so can be waited for
    Delete "$0\uninstall.exe"
    RMDir "$0"
  ${EndIf}
SectionEnd

Section "Install"
  SetOutPath "$INSTDIR"
  File /r "gdstudio\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS" ; the shortcut's working folder
  CreateShortcut "$SMPROGRAMS\gdstudio.lnk" "${WINDOW}"
  nsExec::Exec '"$INSTDIR\gdstudio.exe" --register'

  WriteRegStr HKCU "${CLASSES}\${TABLE}" "" "gdstudio"
  WriteRegStr HKCU "${CLASSES}\${TABLE}\DefaultIcon" "" '"${WINDOW}",0'
  WriteRegStr HKCU "${CLASSES}\${TABLE}\shell\open\command" "" '"${WINDOW}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.csv\OpenWithProgids" "${TABLE}" ""

  WriteRegStr HKCU "${APPS_KEY}" "DisplayName" "gdstudio"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${APPS_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${APPS_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APPS_KEY}" "NoRepair" 1
  !insertmacro TellWindows
SectionEnd

Section "Uninstall"
  !insertmacro RequireClosed "$INSTDIR"
  nsExec::Exec '"$INSTDIR\gdstudio.exe" --unregister' ; if it is damaged, this one ends without a box to answer
  !insertmacro RemoveFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\gdstudio.lnk"

  DeleteRegKey HKCU "${CLASSES}\${TABLE}"
  DeleteRegValue HKCU "${CLASSES}\.csv\OpenWithProgids" "${TABLE}"
  DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\.csv\OpenWithProgids"
  DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\.csv"
  DeleteRegKey HKCU "${APPS_KEY}"
  !insertmacro TellWindows
SectionEnd
